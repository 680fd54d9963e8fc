//! The controls that every game shares.

strings! {
    NEW_GAME: "Novo jogo", "New game";
    KEY_NEW_GAME: "N", "N";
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

    ACTIONS: "Ações", "Actions";
    MORE: "Mais", "More";
    TOOLS: "Ferramentas", "Tools";
    CLOSE_TOOLS: "Fechar as ferramentas", "Close the tools";
    BACK_TO_GAME: "Voltar ao jogo", "Back to the game";

    RESULT: "Resultado", "Result";
    SOLVED: "Resolvido!", "Solved!";
    VICTORY: "Vitória!", "You won!";
    NEW_BEST: "Novo recorde!", "New best!";
    GAME_OVER: "Fim de jogo", "Game over";
    SENDERS_RESULT: "Jogo recebido", "Shared game";
    FEWEST: "Mínimo possível", "Fewest possible";
    MOVES_PER_SECOND: "Por segundo", "Per second";
    AVERAGES_WHY: "Médias aparadas das últimas 5, 12 e 100 vitórias: sem os melhores e os piores tempos.", "Trimmed averages of the last 5, 12 and 100 wins: without the best and the worst times.";
    YOUR_BEST: "Seu recorde", "Your best";
    FORMER_BEST: "Recorde anterior", "Former best";
    YOUR_MEAN: "Sua média", "Your average";
    FIRST_BEST: "Seu primeiro recorde neste nível", "Your first record at this level";
    WINS_OF: "{0} {0|vitória|vitórias} em {1} {1|jogo|jogos}", "{0} {0|win|wins} in {1} {1|game|games}";
    NO_RECORD: "Com ajuda, não vale recorde", "Assisted, so it sets no record";
    PRACTICE_RESULT: "Treino, não vale recorde", "Practice, so it sets no record";
    NOT_IN_SHEET: "Fica no diário. Nenhuma linha conta para os seus recordes.", "It stays in the logbook. No row counts for your records.";
    NOT_YOURS: "Não entra nos seus recordes", "It is not among your records";
    AGAIN: "De novo", "Again";
    RETRY: "Repetir", "Retry";
    REVIEW: "Rever", "Review";
    BEST_TIMES: "Melhores tempos", "Best Times";
    BEST_TIMES_MENU: "Melhores tempos…", "Best Times…";
    BEST_TIMES_NOTE: "Só contam as vitórias sem ajuda.", "Only wins without help count.";
    TO_RECORDS: "Ver todos os recordes", "See all records";

    REPLAY: "Replay", "Replay";
    SOLUTION_OPTIMAL: "Solução mais curta possível: {0} {0|movimento|movimentos}", "Shortest possible solution: {0} {0|move|moves}";
    SOLUTION_SHORT: "Solução em {0} {0|movimento|movimentos} (pode haver outra mais curta)", "Solution in {0} {0|move|moves} (a shorter one may exist)";
    PAUSE: "Pausar", "Pause";
    WATCH: "Tocar", "Play";
    BACK: "Voltar", "Back";
    FORWARD: "Avançar", "Step";
    END: "Fim", "End";
    IMPORTED_RESULT: "De outro programa, com recordes à parte", "From another program, with records of its own";
    NEXT_HIGHLIGHT: "Próximo destaque", "Next highlight";
    REVIEW_TITLE: "Revisão", "Review";
    REVIEWED_MOVE: "{0}: {1}", "{0}: {1}";
    LONG_PAUSE: "{0}, após uma pausa longa", "{0}, after a long pause";
    PACE: "Ritmo", "Speed";
    POSITION: "Posição", "Position";

    SHARE: "Compartilhar", "Share";
    SHARE_LINK: "Link", "Link";
    SHARE_MOVES: "Incluir minhas jogadas", "Include my moves";
    SENDS_START: "O link leva o jogo do começo, sem as suas jogadas.", "The link sends the game from its start, without your moves.";
    SENDS_POSITION: "O link leva a posição de agora, depois de {0} {0|jogada|jogadas}.", "The link sends the position as it is now, after {0} {0|move|moves}.";
    SENDS_END: "O link leva o jogo terminado, com todas as jogadas.", "The link sends the finished game, with every move.";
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
    TO_HISTORY: "Ver todos os jogos terminados", "See all finished games";

    SET_ASIDE: "Seu jogo em andamento foi guardado.", "Your game in progress was set aside.";
    BACK_TO_MY_GAME: "Voltar ao meu jogo", "Back to my game";
    DISMISS: "Fechar o aviso", "Close this notice";
    SENDERS_GAME: "Este é o jogo de quem enviou o link: {0} {0|jogada|jogadas}.", "This is the sender's game: {0} {0|move|moves}.";
    SENDERS_GAME_TIMED: "Este é o jogo de quem enviou o link: {0} {0|jogada|jogadas} em {1}.", "This is the sender's game: {0} {0|move|moves} in {1}.";
    SENDERS_SHEET: "Este é o jogo de quem enviou o link.", "This is the sender's game.";
    REPLAY_OF: "Replay do jogo de {0}", "Replay of the game of {0}";
    EXIT_REPLAY: "Sair do replay", "Leave the replay";
    NO_SUCH_REPLAY: "Esse jogo não está no histórico deste navegador.", "That game is not in this browser's history.";
    PRACTICE: "Treino: vale o primeiro resultado", "Practice: the first result stands";
    PRACTICE_WHY: "Este jogo já terminou e está no histórico. O que você fizer agora não muda o resultado.", "This game has ended and is in the history. What you do now doesn't change its result.";
}
