//! The records page.

strings! {
    TITLE: "Recordes", "Records";
    WHOSE: "Recordes de", "Records of";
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
}
