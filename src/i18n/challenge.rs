//! Challenges, their standings, and the daily puzzles.

strings! {
    TODAY: "Desafios de hoje", "Today's puzzles";
    OPEN: "Jogar", "Play";
    PLAYING: "Continuar", "Go on";
    WON: "Vitória", "Won";
    LOST: "Derrota", "Lost";
    STREAK: "{0} {0|dia|dias}", "{0} {0|day|days}";
    SPARES: "Cinco spares", "Five spares";
    CALENDAR: "Outros dias", "Other days";
    CALENDAR_NOTE: "Um dia que já passou não entra na sequência.", "A day that has passed earns no streak.";
    MONTH_BEFORE: "Mês anterior", "Month before";
    MONTH_AFTER: "Mês seguinte", "Month after";
    PLAY_TODAYS: "Jogar o desafio de hoje", "Play today's puzzle";
    FUTURE_DAY: "O desafio de {0} ainda não saiu: ele abre nesse dia.", "The puzzle of {0} isn't out yet: it opens on that day.";
    BAD_DAY: "O parâmetro “daily” precisa ser uma data como 2026-11-30.", "The “daily” parameter must be a date such as 2026-11-30.";
    NO_DAILY: "Este jogo não tem desafio do dia.", "This game has no daily puzzle.";

    NO_BEST: "Num desafio, o resultado não vale recorde", "A challenge's result sets no record";
    SOMEONE: "Alguém", "Someone";
    YOU: "Você", "You";
    HELPED: "com ajuda", "with help";
    KNEW_DEAL: "jogo já conhecido", "deal known beforehand";
    LOST_AT: "perdeu com {0}% feito", "lost with {0}% done";
    CARDS: "{0} {0|carta|cartas}", "{0} {0|card|cards}";
    OF_SPARES: "{0} de {1} spares", "{0} of {1} spares";
    AGAINST: "Contra", "Against";
    GHOST: "Progresso de {0}", "Progress of {0}";

    SEND_TITLE: "Desafie alguém", "Challenge someone";
    ANSWER_TITLE: "Mande a sua resposta", "Send your answer";
    NAME: "Seu nome", "Your name";
    MESSAGE: "Mensagem", "Message";
    SEND: "Enviar", "Send";
    COPY: "Copiar a mensagem", "Copy the message";
    COPY_BY_HAND: "Copie o texto selecionado.", "Copy the selected text.";
    PAR: "mínimo: {0}", "par: {0}";
    AT_PAR: "{0} (o mínimo)", "{0} (par)";
    OVER_PAR: "{0} (mínimo + {1})", "{0} (par + {1})";
    CLICKS_PAR: "3BV: {0}", "3BV: {0}";
    ANSWER: "Responder", "Answer";
    IN_ANSWER: "Em resposta a {0}: {1}", "In answer to {0}: {1}";
    BEAT_IT: "Consegue fazer melhor?", "Can you do better?";
    QR: "Código QR do desafio", "QR code of the challenge";
    QR_ENLARGE: "Ampliar o código", "Enlarge the code";
    NO_QR: "Este link é longo demais para um código QR.", "This link is too long for a QR code.";

    TABLE: "Tabela", "Table";
    BY_MOVES: "Menos jogadas primeiro", "Fewest moves first";
    STANDINGS: "Classificação", "Standings";
    YOU_BEAT: "Você venceu {0}!", "You beat {0}!";
    BEATEN: "{0} venceu.", "{0} won.";
    TIED: "Empate com {0}.", "A tie with {0}.";
    YOUR_PLACE: "Você está em {0}º, de {1}.", "You are number {0} of {1}.";
    TRUST: "Vale a confiança: as jogadas são conferidas, mas nome e tempo são os que cada um enviou.", "It runs on trust: the moves are checked, but names and times are as each one sent them.";
    WATCH: "Ver o replay", "Watch the replay";
    REPLAY_OF: "Replay de outro jogo deste desafio", "Replay of another game of this challenge";
    ANSWERS: "Recebeu respostas? Cole todas aqui", "Got answers? Paste them all here";
    ANSWERS_MENU: "Juntar à classificação", "Add to the standings";
    ADDED: "{0} {0|resposta entrou|respostas entraram} na classificação.", "{0} {0|answer|answers} joined the standings.";
    KNOWN: "{0} já {0|estava|estavam} nela.", "{0} {0|was|were} in them already.";
    OF_OTHERS: "{0} {0|é|são} de outro desafio.", "{0} {0|is|are} of another challenge.";
    UNREADABLE: "{0} {0|link está incompleto ou foi alterado|links estão incompletos ou foram alterados}.", "{0} {0|link is|links are} cut short or altered.";
    FULL: "A classificação está cheia: cabem {0} resultados.", "The standings are full: they hold {0} results.";
    NO_LINKS: "Não há link de desafio neste texto.", "There is no challenge link in this text.";
    TOO_MUCH_TEXT: "O texto passa do limite de {0} caracteres.", "The text is over the limit of {0} characters.";
}
