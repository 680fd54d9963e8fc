//! The colour grid.

strings! {
    TITLE: "Grade de Cores", "Colour Grid";
    BLURB: "Deslize linhas e colunas até juntar as cores.", "Slide rows and columns until the colours meet.";

    SIZE: "Tamanho", "Size";
    SETUP_MENU: "Tamanho e objetivo…", "Size and goal…";
    OK: "ok", "ok";
    RESTART: "recomeçar", "restart";
    GOAL: "Objetivo", "Goal";
    GROUPS: "Grupos", "Groups";
    SQUARES: "Quadrados", "Squares";
    LEVEL: "Mistura", "Shuffle";
    RANDOM: "Total", "Full";
    EASY: "Fácil", "Easy";
    GROUPS_PICTURE: "Exemplo: quatro grupos de formatos diferentes, um de cada cor", "Example: four groups of different shapes, one of each colour";
    SQUARES_PICTURE: "Exemplo: quatro quadrados, um de cada cor", "Example: four squares, one of each colour";

    NOT_INTEGER: "Digite um número inteiro, só com algarismos, como 4 ou 8.", "Type a whole number, in digits only, such as 4 or 8.";
    NOT_POSITIVE: "O tamanho precisa ser positivo.", "The size must be positive.";
    TOO_SMALL: "O tamanho mínimo é 4.", "The smallest size is 4.";
    TOO_LARGE: "O tamanho máximo é 32.", "The largest size is 32.";
    NOT_EVEN: "O tamanho precisa ser par.", "The size must be even.";
    HALF_NOT_EVEN: "A metade do tamanho também precisa ser par: use 4, 8, 12, 16, 20, 24, 28 ou 32.", "Half the size must be even too: use 4, 8, 12, 16, 20, 24, 28 or 32.";
    BAD_BOARD: "O tabuleiro do endereço não serve. {0}", "The board in the address can't be played. {0}";
    NOT_SQUARE: "Ele precisa ser quadrado, com as linhas separadas por “-”.", "It must be square, with its rows joined by “-”.";
    NOT_A_COLOUR: "Cada casa precisa ser um algarismo de 0 a 3.", "Each cell must be a digit from 0 to 3.";
    UNEQUAL_COLOURS: "As quatro cores precisam ter o mesmo número de casas.", "The four colours must have the same number of cells.";
    NO_SUCH_GOAL: "O parâmetro “goal” precisa ser “groups” ou “squares”.", "The “goal” parameter must be “groups” or “squares”.";
    NO_SUCH_LINE: "Essa linha não existe.", "There is no such line.";
    ALREADY_WON: "O jogo já terminou.", "The game is over.";

    CHOOSE: "Escolha um tamanho (4, 8, 12… até 32) e aperte “ok”.", "Choose a size (4, 8, 12… up to 32) and press “ok”.";
    JOIN_GROUPS: "Junte cada cor em um só grupo.", "Join each colour into one group.";
    MAKE_SQUARES: "Forme um quadrado de cada cor.", "Make a square of each colour.";
    SOLVING: "Procurando um caminho…", "Looking for a way…";
    WON: "Você venceu com {0} {0|movimento|movimentos}!", "You won in {0} {0|move|moves}!";
    WON_AT_PAR: "Você venceu com {0} {0|movimento|movimentos}, o mínimo possível!", "You won in {0} {0|move|moves}, the fewest possible!";
    PLACED: "{0} de {1} casas no lugar", "{0} of {1} cells in place";
    PAR: "Mínimo", "Par";
    DRAG_CUE: "Arraste uma linha ou coluna", "Drag a row or a column";

    BOARD: "Tabuleiro. As setas movem o cursor; com Shift, deslizam a linha ou a coluna.", "Board. Arrows move the cursor; with Shift, they slide its row or column.";
    CELL: "linha {0}, coluna {1}: {2}", "row {0}, column {1}: {2}";
    BLUE: "círculo azul", "blue circle";
    RED: "triângulo vermelho", "red triangle";
    YELLOW: "quadrado amarelo", "yellow square";
    TURQUOISE: "cruz turquesa", "turquoise cross";
    LEFT: "Linha {0} para a esquerda", "Row {0} left";
    UP: "Coluna {0} para cima", "Column {0} up";
    RIGHT: "Linha {0} para a direita", "Row {0} right";
    DOWN: "Coluna {0} para baixo", "Column {0} down";
    HELD: "Casa presa: as setas a arrastam.", "Cell held: the arrows drag it.";
    RELEASED: "Casa solta.", "Cell released.";

    HINT_WINS: "Isso vence o jogo.", "That wins the game.";
    THE_BLUE: "azul", "blue";
    THE_RED: "vermelho", "red";
    THE_YELLOW: "amarelo", "yellow";
    THE_TURQUOISE: "turquesa", "turquoise";
    HINT_JOINS_GROUP: "Em {0} {0|movimento|movimentos}, o {1} marcado se junta ao seu grupo: mais {2} {2|casa|casas} no lugar.", "In {0} {0|move|moves}, the ringed {1} joins its group: {2} more {2|cell|cells} in place.";
    HINT_JOINS_SQUARE: "Em {0} {0|movimento|movimentos}, o {1} marcado fica no seu quadrado: mais {2} {2|casa|casas} no lugar.", "In {0} {0|move|moves}, the ringed {1} stands in its square: {2} more {2|cell|cells} in place.";
    METHOD_BRINGS: "Em {0} {0|movimento|movimentos}, o {1} marcado chega à moldura.", "In {0} {0|move|moves}, the ringed {1} reaches the frame.";
    METHOD_INSERTS: "A coluna busca o {1} marcado e volta com ele à moldura, sem estragar nada: {0|falta|faltam} {0} {0|movimento|movimentos}.", "The column fetches the ringed {1} and returns to the frame with it, spoiling nothing: {0} {0|move|moves} to go.";
    METHOD_FREES: "O {1} marcado está preso na linha em obras. Em {0} {0|movimento|movimentos}, ele fica solto na de baixo.", "The ringed {1} is stuck in the row being built. In {0} {0|move|moves}, it is free in the one below.";
    METHOD_EXCHANGES: "Troca de três: o {1} marcado sai da metade errada, e a moldura ganha essa cor. {0|Falta|Faltam} {0} {0|movimento|movimentos}.", "A three-cell exchange: the ringed {1} leaves the wrong half, and the frame gets that colour. {0} {0|move|moves} to go.";
    BY_METHOD: "Pelo método", "By the method";
    BY_SOLVER: "Pelo atalho", "By the short way";
    CELLS_IN_PLACE: "Casas no lugar", "Cells in place";
    COURSE: "Curso", "Course";
    COURSE_INVITATION: "Aprenda a resolver, em 8 passos", "Learn to solve it, in 8 steps";
    HINT_SHORTEST: "Faltam {0}, pelo caminho mais curto.", "{0} moves to go, by the shortest way.";
    HINT_SHORT: "Faltam {0} por este caminho.", "{0} moves to go this way.";
    FOLLOW: "Jogar", "Play it";

    HELP_SLIDE: "Arraste uma linha ou coluna, ou aperte um botão da borda: ela desliza, e a casa que sai de um lado volta pelo outro. Cada casa andada é um movimento.", "Drag a row or a column, or press a button on the edge: it slides, and the cell that leaves one side comes back on the other. Each cell travelled is one move.";
    HELP_GOALS: "Em Grupos, vence quem deixa as casas de cada cor unidas pelos lados, em qualquer formato; a borda não une. Em Quadrados, cada quarto do tabuleiro precisa ter uma só cor.", "In Groups, you win when the cells of each colour are joined side to side, in any shape; the edge doesn't join them. In Squares, each quarter of the board must have one colour.";
    HELP_COACH: "No 4×4, “Mínimo” é o menor número de movimentos que vence. A mistura fácil começa a poucos movimentos do fim. Nos tabuleiros grandes, use dois dedos para aproximar e percorrer.", "At 4×4, par is the fewest moves possible. An easy shuffle starts a few moves from the end. On large boards, use two fingers to zoom and pan.";
    HELP_COURSE: "O “Curso” ensina um método que resolve qualquer tamanho. Depois de vencer, “Rever” mostra o que cada movimento fez.", "The “Course” teaches a method that solves any size. After a win, “Review” shows what each move did.";
    KEY_ARROWS: "Setas, WASD", "Arrows, WASD";
    KEY_ARROWS_DO: "Movem o cursor", "Move the cursor";
    KEY_SHIFT: "Shift+setas, Shift+WASD", "Shift+arrows, Shift+WASD";
    KEY_SHIFT_DO: "Deslizam a linha ou a coluna do cursor", "Slide the cursor's row or column";
    KEY_HOLD: "Espaço, Enter", "Space, Enter";
    KEY_HOLD_DO: "Prende ou solta a casa, para arrastá-la só com as setas", "Hold or release the cell, to drag it with the arrows alone";
    KEY_HINT: "H", "H";
}
