//! Bowling's logbook, and its import.

strings! {
    TITLE: "Diário de boliche", "Bowling logbook";
    EMPTY: "Os jogos de verdade que você marcar aparecem aqui, com a sua média e os spares que mais erra. Já tem uma planilha? Basta ter a data e os pontos.", "The real games that you score show here, with your average and the spares that you miss most. Have a spreadsheet? A date and a score are enough.";
    KEEP_SCORE: "Marcar um jogo", "Score a game";
    IMPORT: "Importar planilha", "Import a spreadsheet";
    FILE_NAME: "diario-de-boliche.csv", "bowling-logbook.csv";
    LEAVES: "Sobras", "Leaves";
    GOES_ON: "Placar em andamento, de {0}", "Sheet in progress, of {0}";
    UNOWNED: "{0} {0|jogo não tem dono e aparece|jogos não têm dono e aparecem} para todos neste aparelho.", "{0} {0|game has no owner and shows|games have no owner and show} to everyone on this device.";
    CLAIM: "Fui eu que marquei", "I kept the score";
    CLAIMED: "Os jogos agora são só seus.", "The games are now yours alone.";

    FILTERS: "Mais filtros", "More filters";
    EVERYONE: "Todos os jogadores", "All players";
    ANY: "Qualquer", "Any";
    FROM: "De", "From";
    TO: "Até", "To";
    NOTE_HAS: "A nota contém", "The note contains";
    CLEAR_FILTERS: "Limpar filtros", "Clear filters";
    NO_MATCH: "Nenhum jogo passa por esses filtros.", "No game passes these filters.";

    RECENT: "Últimos {0} jogos", "Last {0} games";
    BEST_SERIES: "Melhor série", "Best series";
    OPEN_FRAMES: "Frames abertos", "Open frames";
    SPLITS: "Splits", "Splits";
    TREND: "Média ao longo do tempo, em {0} etapas: de {1} a {2}", "The average over time, in {0} steps: from {1} to {2}";
    LEAVES_TITLE: "Spares feitos, por sobra", "Spares made, by leave";
    PRACTISE_MISSES: "Treinar os que mais escapam", "Practise the most missed";
    PRACTISE_LEAVE: "{0}: {1} de {2}. Treinar", "{0}: {1} of {2}. Practise";
    NO_LEAVES: "Toque nos pinos ao marcar um jogo, e cada sobra aparece aqui.", "Tap the pins when you score a game, and each leave shows here.";
    ALL_LEAVES: "Mostrar todas", "Show all";

    SESSIONS: "Sessões", "Sessions";
    EDIT_SESSION: "Editar", "Edit";
    GAME_OF: "{0}, jogo {1}: {2} pontos", "{0}, game {1}: {2} points";
    CORRECT: "Corrigir no marcador", "Correct in the scorekeeper";
    DELETE: "Excluir jogo", "Delete game";
    DELETED: "Jogo excluído.", "Game deleted.";
    DESCRIBED: "Alteração salva.", "Change saved.";

    PREVIEW: "Prévia: {0} {0|jogo novo|jogos novos}", "Preview: {0} new {0|game|games}";
    KNOWN: "{0} {0|jogo já está|jogos já estão} no diário.", "{0} {0|game is|games are} in the logbook already.";
    JOINS_A_DAY: "{0} {0|jogo novo se soma|jogos novos se somam} a outros do mesmo dia e jogador. Se você corrigiu a planilha, exclua depois o placar antigo.", "{0} new {0|game joins|games join} others of the same day and player. If you corrected the spreadsheet, delete the old score afterwards.";
    OTHER_SHEETS: "Cada aba é importada à parte.", "Each sheet is imported apart.";
    STORING: "Guardando os jogos… Mantenha esta página aberta.", "Storing the games… Keep this page open.";
    IMPORTED: "{0} {0|jogo importado|jogos importados}.", "{0} {0|game|games} imported.";
    ROLES: "Ignorar|Data|Jogador|Um jogo|Um jogo de quem dá o título|Um jogo do dia do título|Linha do jogo|Sobras|Liga|Boliche|Bola|Nota", "Ignore|Date|Player|One game|A game of the title's player|A game of the title's day|The game's line|Leaves|League|Alley|Ball|Note";
    DOUBT: "Que dia é “{0}”?", "Which day is “{0}”?";
    CHOOSE: "Escolha…", "Choose…";
    UNANSWERED: "As datas podem ser lidas de dois jeitos. Diga acima se o dia ou o mês vem primeiro.", "The dates can be read in two ways. Say above whether the day or the month comes first.";
    NO_DATE_COLUMN: "Falta a coluna da data. Escolha acima qual é.", "The date's column is missing. Choose it above.";
    NO_GAME_COLUMN: "Falta uma coluna com os pontos ou a linha do jogo. Escolha acima qual é.", "A column with the score or the line is missing. Choose it above.";
    NO_GAMES: "Não há nenhum jogo abaixo dos títulos.", "There are no games under the titles.";
    NO_HEADER: "Falta a linha dos títulos, como “data; jogador; pontos”.", "The row of titles is missing, such as “date, player, score”.";
    NOT_A_TABLE: "Este arquivo não é uma planilha. Use .xlsx, .ods ou CSV.", "This file is not a spreadsheet. Use .xlsx, .ods or CSV.";
    TOO_MANY: "O arquivo passa do limite de 20.000 jogos. Divida-o em partes.", "The file is over the limit of 20,000 games. Split it into parts.";

    NO_DATE: "falta a data.", "the date is missing.";
    NOT_A_DATE: "“{0}” não é uma data com dia, mês e ano, de 1970 em diante.", "“{0}” is not a date with a day, a month and a year, from 1970 on.";
    FUTURE_DATE: "“{0}” ainda não chegou.", "“{0}” is in the future.";
    NO_PLAYER: "falta o jogador.", "the player is missing.";
    NOT_A_SCORE: "“{0}” não é um total de 0 a 300, nem uma linha como X 7/ 9-.", "“{0}” is neither a total from 0 to 300 nor a line such as X 7/ 9-.";
    SHORT_LINE: "“{0}” não tem os dez frames.", "“{0}” does not have all ten frames.";
    OTHER_TOTAL: "o total é {0}, mas a linha ao lado soma {1}.", "the total is {0}, but the line beside it adds up to {1}.";
    BAD_LEAVES: "as sobras “{0}” não combinam com a linha do jogo.", "the leaves “{0}” do not fit the game's line.";
    NO_GAME: "não há jogo nesta linha, que ficou de fora.", "this row has no game, and was left out.";
    FILLED_DOWN: "as células vazias desta coluna valem como a de cima.", "the empty cells of this column count as the one above.";
}
