//! The Grid's course. Its titles and texts are in the order of `course::STEPS`.

use super::Text;

pub const STEPS: [(Text, Text); 8] = [
    (WRAP, WRAP_HOW),
    (BRING, BRING_HOW),
    (KEEP, KEEP_HOW),
    (FREE, FREE_HOW),
    (EXCHANGE, EXCHANGE_HOW),
    (QUARTER, QUARTER_HOW),
    (SMALL, SMALL_HOW),
    (LARGE, LARGE_HOW),
];

strings! {
    WRAP: "Deslize e dê a volta", "Slide and wrap";
    WRAP_HOW: "Arraste a primeira linha para a direita. O azul marcado sai por um lado e entra pelo outro, na moldura.", "Drag the first row to the right. The ringed blue leaves by one side and comes in by the other, into the frame.";
    BRING: "Traga uma casa", "Bring in one cell";
    BRING_HOW: "Monte na ordem de leitura. Deslize a linha de um azul até ele ficar na coluna da moldura. Depois, suba essa coluna.", "Build in reading order. Slide a blue's row until it stands in the frame's column. Then raise that column.";
    KEEP: "Preserve o que está pronto", "Keep what is built";
    KEEP_HOW: "Só subir a coluna estragaria a linha de cima. Desça a coluna da moldura até a linha do azul, deslize o azul para dentro dela e suba de volta.", "Just raising the column would spoil the row above. Lower the frame's column to the blue's row, slide the blue into it, and raise it back.";
    FREE: "Solte uma casa presa", "Free a stuck cell";
    FREE_HOW: "O último azul está na linha em obras, que não pode deslizar. Desça a coluna dele, deslize a linha de baixo e suba a coluna: ele fica solto, na moldura. Depois, busque-o como antes.", "The last blue is in the row being built, which must not slide. Lower its column, slide the row below, and raise the column: it is now free, in the frame. Then fetch it as before.";
    EXCHANGE: "A troca de três", "The three-cell exchange";
    EXCHANGE_HOW: "Na última linha, falta um amarelo à esquerda e sobra um à direita. Desça uma casa a coluna onde falta, deslize até ela o que sobra, suba a coluna e deslize a linha de volta.", "The last row lacks a yellow on the left, and has one to spare on the right. Lower the lacking column by one, slide the spare into it, raise the column, and slide the row back.";
    QUARTER: "Feche um quadrado", "Finish a quarter";
    QUARTER_HOW: "Faça a primeira linha e depois o quadrado azul, uma casa por vez. Se a casa que você quer está na própria coluna, tire-a dali antes de descer.", "Build the first row and then the blue square, one cell at a time. Where the cell you want is in the same column, slide it aside before you lower.";
    SMALL: "Um 4×4 inteiro", "A whole 4×4";
    SMALL_HOW: "Qualquer ordem de cores vale. Dê a cada quadrado a cor que está no seu canto de cima, se ela estiver livre. Siga linha por linha, e termine com a troca de três.", "Any order of colours wins. Give each square the colour in its top left corner, if no other has it. Go row by row, and end with the three-cell exchange.";
    LARGE: "Um 8×8", "An 8×8";
    LARGE_HOW: "Três linhas já estão prontas, e nada muda: desça, deslize, suba. Na última, faça uma troca de três para cada casa errada da metade esquerda.", "Three rows are built, and nothing changes: lower, slide, raise. In the last row, make one exchange for each wrong cell of its left half.";

    STEP_LIST: "Passos do curso", "Steps of the course";
    STEP: "Passo {0}: {1}", "Step {0}: {1}";
    STEP_PASSED: "{0}, concluído", "{0}, done";
    BAD_STEP: "O parâmetro “step” precisa ser um número de 1 a {0}.", "The “step” parameter must be a number from 1 to {0}.";
    PICTURE: "Objetivo: as primeiras {0} {0|casa|casas}, na ordem de leitura", "Goal: the first {0} {0|cell|cells}, in reading order";
    YOUR_TURN: "Sua vez: arraste, ou use os botões da borda.", "Your turn: drag, or use the buttons on the edge.";
    ON_COURSE: "Isso mesmo. Continue.", "That's it. Go on.";
    MIDWAY: "Com a casa certa dentro da coluna, devolva tudo ao lugar.", "Once the right cell is in the column, bring it all back.";
    DISTURBED: "Casas que estavam prontas saíram do lugar. Devolva a coluna ou a linha, ou desfaça.", "Cells that were built are out of place. Put the column or the row back, or undo.";
    BUILDING: "{0} de {1} {1|casa pronta|casas prontas}.", "{0} of {1} {1|cell|cells} built.";
    DONE: "Muito bem! Passo concluído em {0} {0|movimento|movimentos}.", "Well done! The step took {0} {0|move|moves}.";
    FINISHED: "Curso concluído! Esse método resolve qualquer tamanho.", "You finished the course! This method solves any size.";
    SHOWN: "É assim. Para fazer você, aperte “Tentar”.", "That's how. Press “Try it” for your turn.";
    SHOW: "Mostrar", "Show me";
    STOP: "Parar", "Stop";
    RESTART: "Recomeçar", "Restart";
    TRY: "Tentar", "Try it";
    NEXT: "Próximo", "Next";
    PLAY: "Jogar", "Play";
    TO_GAME: "Ir ao jogo", "To the game";
}
