//! The controls that every game shares.

strings! {
    NEW_GAME: "Novo jogo", "New game";
    UNDO: "Desfazer", "Undo";
    REDO: "Refazer", "Redo";
    HINT: "Dica", "Hint";
    SOLVE: "Resolver", "Solve";
    DAILY: "Desafio do dia", "Daily puzzle";
    DAILY_OF: "Desafio de {0}", "Puzzle of {0}";
    STREAK: "{0} {0|dia seguido|dias seguidos}", "{0}-day streak";
    MOVES: "Movimentos", "Moves";
    TIME: "Tempo", "Time";
    ASSISTED: "Com ajuda", "Assisted";
    ASSISTED_WHY: "Este jogo não vale recorde: teve dica, jogada desfeita ou tabuleiro escolhido.", "This game sets no record: it had a hint, an undone move or a chosen board.";
    ZOOM_IN: "Aproximar", "Zoom in";
    ZOOM_OUT: "Afastar", "Zoom out";

    REPLAY: "Replay", "Replay";
    SOLUTION_OPTIMAL: "Solução mais curta possível: {0} {0|movimento|movimentos}", "Shortest possible solution: {0} {0|move|moves}";
    SOLUTION_SHORT: "Solução em {0} {0|movimento|movimentos} (pode haver outra mais curta)", "Solution in {0} {0|move|moves} (a shorter one may exist)";
    PLAY: "Reproduzir", "Play";
    PAUSE: "Pausar", "Pause";
    STEP_BACK: "Voltar um passo", "Step back";
    STEP: "Avançar um passo", "Step forward";
    TO_END: "Ir para o fim", "Go to the end";
    SPEED: "Velocidade", "Speed";
    POSITION: "Posição", "Position";

    SHARE: "Compartilhar", "Share";
    SHARE_LINK: "Link", "Link";
    SHARE_MOVES: "Incluir minhas jogadas", "Include my moves";
    COPY: "Copiar", "Copy";
    COPIED: "Copiado!", "Copied!";
    SHARE_TOO_LONG: "Não cabe em um link: o limite é de {0} caracteres.", "This does not fit in a link: the limit is {0} characters.";
    LINK_DAMAGED: "Este link está incompleto, foi alterado ou é de outro jogo. Peça para enviarem de novo. Nada mudou por aqui.", "This link is cut short, altered or for another game. Ask for it again. Nothing here has changed.";
    LINK_NEWER: "Este link vem de uma versão mais nova do Fliperama. Atualize a página para abri-lo.", "This link comes from a newer Fliperama. Update the page to open it.";
    LINK_TOO_LARGE: "Este link passa do limite de {0} caracteres. Nada mudou por aqui.", "This link is over the limit of {0} characters. Nothing here has changed.";
    BAD_SEED: "O parâmetro “seed” precisa ser um número inteiro, de 0 a 18446744073709551615. Ele foi ignorado.", "The “seed” parameter must be a whole number from 0 to 18446744073709551615. It was ignored.";
    SAVE_UNREADABLE: "Não foi possível abrir o jogo salvo. Ele continua guardado, intacto.", "The saved game could not be opened. It is still stored, untouched.";

    EARLIER: "Jogos anteriores", "Earlier games";
    EARLIER_NONE: "Os jogos que você deixar de lado aparecem aqui.", "Games that you set aside show up here.";
    EARLIER_OPEN: "{0} · {1} {1|jogada|jogadas} · em andamento", "{0} · {1} {1|move|moves} · in progress";
    EARLIER_OVER: "{0} · {1} {1|jogada|jogadas} · terminado", "{0} · {1} {1|move|moves} · finished";
}
