// The spreadsheet worker.
import start, { answer } from "wasm:sheets";
import { serve } from "./worker";

serve(start, answer);
