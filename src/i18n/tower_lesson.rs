//! The Tower's lesson.

strings! {
    BACK_TO_GAME: "Voltar ao jogo", "Back to the game";
    IDEA: "Para mover n discos, tire do caminho os n − 1 menores, mova o maior e traga os menores de volta. Mover os menores é o mesmo problema, com um disco a menos.", "To move n discs, get the n − 1 smaller ones out of the way, move the largest, and bring the smaller ones back. Moving the smaller ones is the same problem, with one disc fewer.";
    START: "Movimento 0 de {0}: tudo começa com uma chamada.", "Move 0 of {0}: it all starts with one call.";
    STEP: "Movimento {0} de {1}: {2}.", "Move {0} of {1}: {2}.";
    MOVE: "disco {0} de {1} para {2}", "disc {0} from {1} to {2}";
    DONE: "feito", "done";
    CALL_TREE: "Árvore de chamadas", "Call tree";
    GROWTH: "Como 2ⁿ − 1 cresce", "How 2ⁿ − 1 grows";
    GROWTH_WHY: "Cada disco a mais dobra o trabalho e soma um: T(n) = 2 × T(n − 1) + 1 = 2ⁿ − 1. A um movimento por segundo, 64 discos levariam 585 bilhões de anos.", "Each extra disc doubles the work and adds one: T(n) = 2 × T(n − 1) + 1 = 2ⁿ − 1. At one move a second, 64 discs would take 585 billion years.";

    CALLING: "Depois do movimento {0} de {1}: chama {2}.", "After move {0} of {1}: it calls {2}.";
    FIRST_CALLS: "Antes do primeiro movimento: chama {0}.", "Before the first move: it calls {0}.";
    CODE: "Código", "Code";
    LANGUAGE: "Linguagem", "Language";
    BY_LINE: "Linha a linha", "Line by line";
    FULL_SCREEN: "Tela cheia", "Full screen";
    LEAVE_FULL_SCREEN: "Sair da tela cheia", "Leave full screen";
    BAD_DISCS: "O parâmetro “discs” precisa ser um número de 1 a {0}.", "The “discs” parameter must be a number from 1 to {0}.";
    BAD_STEP: "Com {0} {0|disco|discos}, o parâmetro “step” precisa ser um número de 0 a {1}.", "With {0} {0|disc|discs}, the “step” parameter must be a number from 0 to {1}.";
    BAD_CALLS: "O parâmetro “calls” precisa ser um número de 0 a {0} depois desse movimento.", "The “calls” parameter must be a number from 0 to {0} after that move.";
    BAD_CODE: "O parâmetro “code” precisa ser “portugol”, “python”, “javascript” ou “rust”.", "The “code” parameter must be “portugol”, “python”, “javascript” or “rust”.";

    QUIZ: "O que vem agora?", "What comes next?";
    WHICH_MOVE: "Qual é o próximo movimento?", "Which move comes next?";
    WHICH_CALL: "Qual é a próxima chamada?", "Which call comes next?";
    RIGHT: "Certo!", "Right!";
    NOT_THAT_MOVE: "Não. Quem move agora é {0}.", "No. The call that moves now is {0}.";
    NOT_CLEARING: "Não. {0} precisa antes tirar os menores do caminho, para o pino de apoio.", "No. {0} must first get the smaller discs out of the way, onto the spare peg.";
    NOT_BRINGING: "Não. {0} já moveu o maior; falta trazer os menores do apoio para cima dele.", "No. {0} has moved its largest disc; the smaller ones must now come from the spare peg onto it.";
    SCORE: "{0} de {1} de primeira.", "{0} of {1} at the first try.";
    QUIZ_OVER: "Acabou: não há mais nada a perguntar.", "That is the end: there is nothing left to ask.";
}
