//! Minefield.

strings! {
    TITLE: "Campo Minado", "Minesweeper";
    BLURB: "Limpe o campo só com lógica, sem chute.", "Clear the field by logic alone, with no guessing.";
    LEVEL: "Nível", "Level";
    EASY: "Fácil", "Easy";
    MEDIUM: "Médio", "Medium";
    HARD: "Difícil", "Hard";
    EXPERT: "Especialista", "Expert";
    CUSTOM: "Personalizado", "Custom";
    CUSTOM_MENU: "Personalizado…", "Custom…";
    SIZE: "{0}×{1}, {2} {2|mina|minas}", "{0}×{1}, {2} {2|mine|mines}";
    ROWS: "Linhas", "Rows";
    COLS: "Colunas", "Columns";
    MINES: "Minas", "Mines";
    CREATE: "Criar", "Create";
    NO_GUESS: "Sem chute", "No guessing";
    CLASSIC: "Clássico", "Classic";
    IMPORTED: "De outro programa", "From another program";
    DRILLS: "Treinos", "Drills";
    PATTERNS: "Padrões", "Patterns";
    ANALYSIS: "Análise", "Analysis";
    ODDS: "Probabilidades", "Probabilities";
    FLAG_MODE: "Bandeira", "Flag";
    QUESTIONS: "Marcas (?)", "Marks (?)";
    HOLD: "Toque longo", "Long press";
    MINES_LEFT: "Minas restantes", "Mines left";
    SECONDS: "Segundos", "Seconds";
    RESUME: "Continuar", "Resume";

    BOARD: "Campo minado de {0} {0|linha|linhas} e {1} {1|coluna|colunas}", "Minefield of {0} {0|row|rows} and {1} {1|column|columns}";
    PLACE: "linha {0}, coluna {1}", "row {0}, column {1}";
    HIDDEN: "fechada", "covered";
    FLAG: "bandeira", "flag";
    QUESTION: "dúvida", "question mark";
    EMPTY: "vazia", "empty";
    MINE: "mina", "mine";
    EXPLODED: "mina que explodiu", "exploded mine";
    WRONG_FLAG: "bandeira errada", "wrong flag";
    START_HERE: "comece aqui", "start here";
    CHANCE: "{0}% de chance de mina", "{0}% chance of a mine";
    OPENED: "{0} {0|casa aberta|casas abertas}", "{0} {0|cell|cells} opened";

    READY: "Abra qualquer casa: a primeira é sempre segura.", "Open any cell: the first is always safe.";
    READY_MARKED: "Comece pela casa marcada com um alvo.", "Start at the cell marked with a target.";
    READY_UNSAFE: "Tabuleiro escolhido: a primeira casa pode ter mina.", "A chosen board: the first cell may hold a mine.";
    DEALING: "Espalhando as minas…", "Laying the mines…";
    PLAYING_NO_GUESS: "Tabuleiro sem chute: a lógica basta.", "A no-guess board: logic is enough.";
    PLAYING_CLASSIC: "Tabuleiro clássico: pode ser preciso chutar.", "A classic board: you may have to guess.";
    OUT_OF_REACH: "Não deu para evitar chutes com essas minas nesse espaço. Este tabuleiro é clássico.", "A no-guess board is out of reach with these mines in this space. This one is classic.";
    PAUSED: "Jogo pausado.", "Game paused.";
    WON: "Você venceu! Campo limpo.", "You won! The field is clear.";
    LOST: "Bum! Você perdeu.", "Boom! You lost.";
    ESTIMATES: "Posição grande demais para o cálculo exato: os valores com ~ são estimativas.", "This position is too large to count exactly: figures with ~ are estimates.";

    HINT_OPEN: "Abra a casa marcada ({0}).", "Open the marked cell ({0}).";
    HINT_FLAG: "Ponha uma bandeira na casa marcada ({0}).", "Flag the marked cell ({0}).";
    HINT_UNFLAG: "A bandeira marcada ({0}) está errada.", "The marked flag ({0}) is wrong.";
    TOO_MANY_FLAGS: "O {0} em destaque ({1}) tem bandeiras demais ao redor: alguma está errada.", "The highlighted {0} ({1}) has too many flags around it: one is wrong.";
    GUESS: "Nenhuma casa é garantida: só resta chutar.", "No cell is certain: only a guess is left.";
    GUESS_ESTIMATED: "Não achei casa garantida, mas a posição é grande demais e as chances são estimativas.", "No safe cell was found, but the position is too large and the odds are estimates.";
    SAFEST: "A mais segura é a marcada ({0}), com {1}.", "The safest is the marked one ({0}), with a {1}.";

    VERDICT_MISSED: "Não era preciso chutar: a casa marcada ({0}) era segura.", "No guess was needed: the marked cell ({0}) was safe.";
    VERDICT_FORCED: "Foi um chute forçado: nenhuma casa era garantida.", "That was a forced guess: no cell was certain.";
    VERDICT_CERTAIN: "Aquela casa era mina, com certeza.", "That cell was certainly a mine.";
    VERDICT_SAFE_CELL: "A casa marcada ({0}) era segura.", "The marked cell ({0}) was safe.";
    VERDICT_NONE_BETTER: "Nenhuma outra era mais segura.", "No other was safer.";
    VERDICT_TAKEN: "A sua tinha {0}.", "Yours had a {0}.";
    VERDICT_BETTER: "A marcada ({0}) tinha só {1}.", "The marked one ({0}) had only a {1}.";
    BBBV: "3BV", "3BV";
    BBBV_RATE: "3BV/s", "3BV/s";
    CLICKS: "Cliques", "Clicks";
    EFFICIENCY: "Eficiência", "Efficiency";

    FILES: "Arquivo do tabuleiro", "Board file";
    IMPORT: "Importar MBF ou gravações", "Import MBF or recordings";
    COUNTS_AS_HELP: "{0} (conta como ajuda)", "{0} (counts as help)";
    EXPORT: "Exportar MBF", "Export MBF";
    HEX_MENU: "Tabuleiro em hex…", "Board as hex…";
    SHOW_HEX: "Ver em hex", "Show as hex";
    HEX: "Bytes em hexadecimal", "Bytes in hex";
    OPEN_HEX: "Abrir", "Open";

    FLAGGED: "Esta casa tem bandeira. Tire-a antes de abrir.", "This cell has a flag. Remove it before opening.";
    FLAGS_DIFFER: "Para abrir as vizinhas, o número precisa ter essa mesma quantidade de bandeiras ao redor.", "To open its neighbours, a number needs exactly that many flags around it.";
    OFF_START: "Neste desafio, todos começam pela casa marcada com um alvo.", "In this challenge, everyone starts at the cell marked with a target.";
    BAD_MOVE: "Esta jogada não é possível.", "That move is not possible.";
    BAD_ROWS: "O número de linhas deve ser um inteiro de 1 a {0}.", "Rows must be a whole number from 1 to {0}.";
    BAD_COLS: "O número de colunas deve ser um inteiro de 1 a {0}.", "Columns must be a whole number from 1 to {0}.";
    BAD_MINES: "O número de minas deve ser um inteiro de 1 a {0}, para sobrar uma casa livre.", "Mines must be a whole number from 1 to {0}, to leave one cell free.";
    ONE_CELL: "O tabuleiro precisa de pelo menos duas casas.", "A board needs at least two cells.";
    TOO_LARGE: "Grande demais para um tabuleiro: o limite é de {0} kB.", "Too large for a board: the limit is {0} kB.";
    BAD_SIZE: "O tabuleiro deve ter de 1×2 a {2}×{2} casas, e este tem {0}×{1}.", "A board must be from 1×2 to {2}×{2} cells, and this one is {0}×{1}.";
    NO_SAFE_CELL: "Este tabuleiro só tem minas.", "This board is all mines.";
    BAD_CHARACTER: "O tabuleiro tem um “{0}”. Use “.” para casa livre, “x” para mina e “-” entre as linhas.", "The board has a “{0}”. Use “.” for a free cell, “x” for a mine and “-” between rows.";
    RAGGED: "A linha {0} do tabuleiro não tem o tamanho da primeira.", "Row {0} of the board is not as long as the first.";
    NOT_HEX: "Isto não é MBF: “{0}” não é um dígito hexadecimal.", "This is not MBF: “{0}” is not a hex digit.";
    HALF_BYTE: "Cada byte precisa de dois dígitos hexadecimais, como em 03.", "Each byte needs two hex digits, as in 03.";
    NO_HEADER: "Vazio ou curto demais: um MBF tem pelo menos 4 bytes.", "Empty or too short: an MBF has at least 4 bytes.";
    BAD_LENGTH: "Pelo número de minas, este MBF deveria ter {0} bytes, mas tem {1}.", "By its mine count, this MBF should have {0} bytes, but it has {1}.";
    OFF_BOARD: "A mina nº {0} deste MBF fica fora do tabuleiro.", "Mine {0} of this MBF lies outside the board.";
    REPEATED: "A mina nº {0} deste MBF repete a casa de outra.", "Mine {0} of this MBF repeats another's cell.";

    HELP_GOAL: "Abra todas as casas sem mina. Cada número diz quantas minas há nas oito casas ao redor.", "Open every cell that has no mine. Each number says how many mines lie in the eight cells around it.";
    HELP_MARKS: "Marque uma mina com o botão direito, Shift+clique ou um toque longo. Quando um número já tiver suas bandeiras, clique nele para abrir as outras vizinhas.", "Flag a mine with the right button, Shift+click or a long press. Once a number has its flags, click it to open its other neighbours.";
    HELP_STATS: "O 3BV é o mínimo de cliques que limpa o tabuleiro sem bandeiras, e a eficiência é o 3BV dividido pelos seus cliques. Jogos com dicas ou probabilidades não valem recorde.", "3BV is the fewest clicks that clear the board without flags, and efficiency is 3BV over your clicks. Games with hints or probabilities set no record.";
    HELP_STUDY: "No fim do jogo, Rever julga cada clique, e os seus erros voltam nos Treinos. Gravações .avf, .evf, .rmv e .mvf entram no histórico: arraste-as para cá.", "After a game, Review judges each click, and your mistakes come back in Drills. Recordings in .avf, .evf, .rmv and .mvf join the history: drop them here.";
    KEYS_MOVE: "Setas, Home, End, PgUp, PgDn", "Arrows, Home, End, PgUp, PgDn";
    DOES_MOVE: "Move o cursor", "Move the cursor";
    KEYS_OPEN: "Enter, Espaço", "Enter, Space";
    DOES_OPEN: "Abre a casa, ou as vizinhas de um número", "Open the cell, or a number's neighbours";
    KEYS_FLAG: "F, Shift+Enter", "F, Shift+Enter";
    DOES_FLAG: "Põe ou tira a bandeira", "Place or remove a flag";
    KEYS_HINT: "H", "H";
    KEYS_PAUSE: "P", "P";
    KEYS_NEW: "N, F2", "N, F2";
}
