//! The records and the history.

strings! {
    TITLE: "Recordes", "Records";
    WHOSE: "Jogos de", "Games of";
    GUEST: "Visitante", "Guest";
    EMPTY: "Nada por aqui ainda. Termine um jogo e o resultado aparece nesta página.", "Nothing here yet. Finish a game and its result shows up on this page.";
    PLAYED: "Jogos", "Games";
    WON: "Vitórias", "Wins";
    STREAK: "Sequência atual", "Current streak";
    BEST_STREAK: "Maior sequência", "Longest streak";
    BEST_TIME: "Melhor tempo", "Best time";
    BEST_SCORE: "Maior pontuação", "Best score";
    FEWEST_MOVES: "Menos movimentos", "Fewest moves";
    MEAN: "Média geral", "Average";
    MEAN_OF_5: "Média dos últimos 5", "Average of last 5";
    MEAN_OF_12: "Média dos últimos 12", "Average of last 12";
    ASSISTED: "À parte, com ajuda: {0} {0|jogo|jogos}, {1} {1|vitória|vitórias}", "Counted apart, assisted: {0} {0|game|games}, {1} {1|win|wins}";
    CHART_TIMES: "Tempo das últimas {0} vitórias: {1} na primeira, {2} na mais recente", "Times of the last {0} wins: {1} in the first, {2} in the latest";
    CHART_POINTS: "Pontos dos últimos {0} jogos: {1} no primeiro, {2} no mais recente", "Scores of the last {0} games: {1} in the first, {2} in the latest";
    UNREADABLE: "O navegador não deixou ler os jogos guardados. Recarregue a página.", "The browser would not let the stored games be read. Reload the page.";

    HISTORY: "Histórico", "History";
    GAME: "Jogo", "Game";
    LEVEL: "Nível", "Level";
    ORDER: "Ordem", "Order";
    ALL_GAMES: "Todos os jogos", "All games";
    REAL_BOWLING: "Boliche: placar de jogos reais", "Bowling: scorekeeper";
    BOWLING_DUELS: "Boliche: desafios", "Bowling: challenges";
    BOWLING_SPARES: "Boliche: cinco spares", "Bowling: five spares";
    ALL_LEVELS: "Todos os níveis", "All levels";
    BY_DATE: "Mais recentes", "Newest first";
    BY_TIME: "Menor tempo", "Fastest first";
    BY_SCORE: "Maior pontuação", "Highest score";
    NO_MATCHING_GAMES: "Nenhum jogo terminado passa neste filtro.", "No finished game fits this filter.";
    MORE: "Mostrar mais", "Show more";
    OPEN: "Rever", "Replay";
    RESULT_ONLY: "Sem replay", "No replay";
    DELETE: "Excluir este jogo", "Delete this game";
    DELETED: "Jogo excluído.", "Game deleted.";
    WIN: "Vitória", "Won";
    LOSS: "Derrota", "Lost";
    DRAW: "Empate", "Drawn";
    IN_PROGRESS: "Em andamento", "In progress";
    COMPUTER: "Computador", "Computer";
    PLAYER: "Jogador {0}", "Player {0}";
    POINTS: "{0} {0|ponto|pontos}", "{0} {0|point|points}";
    ROUNDS: "{0} {0|rodada|rodadas}", "{0} {0|round|rounds}";
    MOVES: "{0} {0|jogada|jogadas}", "{0} {0|move|moves}";
    CHALLENGE: "Desafio recebido", "A challenge";
    FROM_LINK: "De um link", "From a link";

    EXPORT: "Exportar CSV", "Export CSV";
    FILE_NAME: "fliperama-historico.csv", "fliperama-history.csv";
    DATE: "Data", "Date";
    PLAYERS: "Jogadores", "Players";
    RESULT: "Resultado", "Result";
    SECONDS: "Tempo (s)", "Time (s)";
    SCORE: "Pontos", "Score";
    BBBV: "3BV", "3BV";
    YES: "sim", "yes";
    NO: "não", "no";
}
