// The worker that reads Minesweeper recordings.
import start, { answer } from "wasm:recordings";
import { serve } from "./worker";

serve(start, answer);
