//! The Tower of Hanoi.

strings! {
    TITLE: "Torre de Hanói", "Tower of Hanoi";
    BLURB: "Mude a pilha de pino, um disco por vez.", "Move the stack, one disc at a time.";
    DISCS: "Discos", "Discs";
    PEGS: "Pinos", "Pegs";
    DISCS_MENU: "Discos…", "Discs…";
    PEGS_MENU: "Pinos…", "Pegs…";
    SCRAMBLE: "Embaralhar", "Scramble";
    RETRY: "Repetir o início", "Retry this start";
    ONE_MORE: "{0} discos", "{0} discs";
    REMAINING: "Faltam", "To go";
    VARIANT: "{0} discos, {1} pinos", "{0} discs, {1} pegs";
    VARIANT_SCRAMBLED: "{0} discos embaralhados, {1} pinos", "{0} scrambled discs, {1} pegs";

    GOAL_ANY: "Leve a pilha inteira do pino {0} para outro pino.", "Move the whole stack from peg {0} to another peg.";
    GOAL_LAST: "Junte todos os discos no pino {0}.", "Gather all the discs on peg {0}.";
    HOLDING: "Disco {0} na mão: escolha o destino.", "Holding disc {0}: choose where it goes.";
    WON: "Você venceu em {0} {0|movimento|movimentos}!", "You won in {0} {0|move|moves}!";
    WON_PERFECTLY: "Você venceu em {0} {0|movimento|movimentos}, o mínimo possível!", "You won in {0} {0|move|moves}, the fewest possible!";
    MOVED: "Disco {0} no pino {1}.", "Disc {0} on peg {1}.";
    PEG_EMPTY: "Pino {0}: vazio", "Peg {0}: empty";
    PEG_HOLDS: "Pino {0}: {1|disco|discos, de baixo para cima,} {2}", "Peg {0}: {1|disc|discs, from the bottom,} {2}";

    ONTO_SMALLER: "O disco {0} não pode ficar sobre o disco {1}, que é menor.", "Disc {0} can't go on disc {1}, which is smaller.";
    EMPTY_PEG: "Esse pino está vazio: escolha um que tenha discos.", "That peg is empty: choose one that has discs.";
    SAME_PEG: "O disco já está nesse pino.", "The disc is already on that peg.";
    ALREADY_WON: "A torre já está pronta. Comece um novo jogo.", "The tower is finished. Start a new game.";
    PEG_COUNT: "O parâmetro “pegs” precisa ser um número de {0} a {1}.", "The “pegs” parameter must be a number from {0} to {1}.";
    DISC_COUNT: "O parâmetro “board” precisa ter de {0} a {1} dígitos, um por disco.", "The “board” parameter must have {0} to {1} digits, one per disc.";
    NOT_DIGITS: "O parâmetro “board” só aceita dígitos: o pino de cada disco, como em 002.", "The “board” parameter takes only digits: the peg of each disc, as in 002.";
    NO_SUCH_PEG: "O parâmetro “board” usa um pino que não existe. Nele, os pinos contam a partir de 0.", "The “board” parameter names a peg that doesn't exist. It counts pegs from 0.";

    HINT_STEP: "Mova o disco {0} do pino {1} para o pino {2}", "Move disc {0} from peg {1} to peg {2}";
    HINT_FINAL: "{0}: esse é o lugar definitivo dele.", "{0}: that is its final place.";
    HINT_MAKES_WAY: "{0}: isso ajuda a abrir caminho para o disco {1} chegar ao pino {2}.", "{0}: that helps clear the way for disc {1} to reach peg {2}.";
    OPTIMAL: "Caminho de {0} {0|movimento|movimentos}, comprovadamente o mais curto.", "A path of {0} {0|move|moves}, proven to be the shortest.";
    FRAME_STEWART_PROVEN: "Caminho de {0} movimentos: o número de Frame–Stewart, mínimo comprovado com quatro pinos.", "A path of {0} moves: the Frame–Stewart number, the proven minimum with four pegs.";
    FRAME_STEWART: "Caminho de {0} movimentos: o número de Frame–Stewart, o melhor conhecido com cinco pinos.", "A path of {0} moves: the Frame–Stewart number, the best known with five pegs.";
    SHORT: "Caminho de {0} movimentos: curto, mas com mais de oito discos por mover pode haver outro menor.", "A path of {0} moves: short, but with over eight discs to move there may be a shorter one.";

    LESSON: "Aula", "Lesson";
    FROM_TO: "do pino {0} para o {1}", "peg {0} to peg {1}";
    DISCS_IN_PLACE: "Discos no lugar", "Discs in place";
    LEVELS: "Níveis", "Levels";
    LEVEL: "Nível {0}", "Level {0}";
    STARS: "{0} de {1} estrelas", "{0} of {1} stars";
    STARS_WHY: "Sem ajuda: ★ por vencer, ★★ com até metade a mais que o mínimo de movimentos, ★★★ com o mínimo.", "Without help: ★ for a win, ★★ for up to half as many moves again as the fewest, ★★★ for the fewest.";

    HELP_GOAL: "Leve a pilha inteira para outro pino, um disco por vez, sem nunca pôr um disco sobre outro menor. Com os discos embaralhados, junte todos no último pino.", "Move the whole stack to another peg, one disc at a time, never putting a disc on a smaller one. When the discs are scrambled, gather them all on the last peg.";
    HELP_MOVES: "Toque no pino de origem e depois no de destino, ou arraste o disco. Devolver o disco ao mesmo pino não conta como movimento.", "Tap the peg to take from and then the peg to put on, or drag the disc. Putting a disc back on its peg is no move.";
    HELP_COACH: "“Dica” e “Resolver” funcionam de qualquer posição. “Aula” mostra a recursão passo a passo.", "“Hint” and “Solve” work from any position. “Lesson” shows the recursion step by step.";
    HELP_CLASS: "Para passar uma torre à turma, vença-a (vale usar “Resolver”) e aperte “Compartilhar”. As respostas formam uma tabela, com os movimentos de cada aluno diante do mínimo.", "To set a tower for a class, win it (“Solve” will do) and press “Share”. The answers make a table, with each pupil's moves against the fewest.";
    KEY_WASD: "A D, W S", "A D, W S";
    KEY_CLICKER: "← →, PgUp PgDn, F", "← →, PgUp PgDn, F";
    KEY_CLICKER_DO: "Na aula: voltar e avançar; tela cheia", "In the lesson: back and forward; full screen";
    KEY_DIGITS: "1 a 5", "1 to 5";
    KEY_DIGITS_DO: "Pegar ou soltar um disco nesse pino", "Take or drop a disc on that peg";
    KEY_ARROWS: "← →, Enter", "← →, Enter";
    KEY_ARROWS_DO: "Escolher um pino; pegar ou soltar", "Choose a peg; take or drop";
    KEY_ESCAPE: "Esc", "Esc";
    KEY_ESCAPE_DO: "Devolver o disco", "Put the disc back";
}
