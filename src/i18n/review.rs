//! The review of Grid and of the Tower.

strings! {
    CLOSER: "Aproximou", "Closer";
    LEVEL: "Não mudou", "Level";
    FARTHER: "Afastou", "Farther";
    PERFECT: "{0} {0|movimento|movimentos}, sem nenhum desvio.", "{0} {0|move|moves}, with none astray.";
    BRIEF: "{0} movimentos, com {2} {2|desvio|desvios}; {1|bastava|bastavam} {1}.", "{0} moves, with {2} astray; {1} would do.";
    WAS_CLOSER: "O {0}º movimento ({1}) aproximou: de {2} para {3} até o fim.", "Move {0} ({1}) came closer: from {2} to go, to {3}.";
    WAS_LEVEL: "O {0}º movimento ({1}) não adiantou: ainda {2|faltava|faltavam} {2}. Melhor: {3}.", "Move {0} ({1}) gained nothing: still {2} to go. Better: {3}.";
    WAS_FARTHER: "O {0}º movimento ({1}) afastou: de {2} para {3} até o fim. Melhor: {4}.", "Move {0} ({1}) went farther: from {2} to go, to {3}. Better: {4}.";
    SEE_ALL: "Ver análise ↓", "See the review ↓";
    TRY_FROM_HERE: "Tentar daqui", "Try from here";
    MOVES_LEFT: "Movimentos que faltavam", "Moves left";
    MOVE_COUNT: "{0} {0|movimento|movimentos}", "{0} {0|move|moves}";
    BESIDE_SOLVER: "{0} {0|movimento|movimentos}. O “Resolver” usa {1}.", "{0} {0|move|moves}. “Solve” takes {1}.";
    NO_VERDICTS: "Neste tamanho não calculamos o caminho mais curto de cada posição, então os movimentos não são julgados.", "At this size we don't work out the shortest way from each position, so the moves are not judged.";
}
