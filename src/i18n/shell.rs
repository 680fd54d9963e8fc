//! The desktop, its windows and its notices.

strings! {
    START: "Iniciar", "Start";
    DESKTOP: "Área de trabalho", "Desktop";
    TASKBAR: "Barra de tarefas", "Taskbar";
    TAGLINE: "Cinco clássicos. Sem conta, sem anúncios, até sem internet.", "Five classics. No account, no ads, even offline.";
    MINIMISE: "Minimizar", "Minimise";
    MAXIMISE: "Maximizar", "Maximise";
    RESTORE: "Restaurar", "Restore";
    CLOSE: "Fechar", "Close";
    MENU_GAME: "Jogo", "Game";
    MENU_FILE: "Arquivo", "File";
    MENU_VIEW: "Exibir", "View";
    MENU_HELP: "Ajuda", "Help";
    HOW_TO_PLAY: "Como jogar", "How to play";
    KEYS: "Teclas", "Keys";
    KEYS_UNDO: "Desfazer e refazer", "Undo and redo";
    KEYS_HELP: "Abrir esta ajuda", "Open this help";
    ABOUT: "Sobre o Fliperama", "About Fliperama";
    ABOUT_PRIVACY: "Seus jogos ficam só neste navegador: nada é enviado a ninguém. Software livre, sob a licença MIT.", "Your games stay in this browser: nothing is sent to anyone. Free software, under the MIT licence.";
    TO_MODERN: "Usar o tema moderno", "Use the modern theme";
    TO_CLASSIC: "Usar o tema clássico", "Use the classic theme";
    OTHER_LANGUAGE: "Mudar para inglês (English)", "Switch to Portuguese (português)";
    LANGUAGE_CODE: "PT", "EN";
    SOUND_ON: "Ligar os sons", "Turn sounds on";
    SOUND_OFF: "Desligar os sons", "Turn sounds off";

    NOT_FOUND: "Página não encontrada", "Page not found";
    NOT_FOUND_WHY: "Não há nenhum jogo neste endereço.", "There is no game at this address.";
    TO_DESKTOP: "Ir para a área de trabalho", "Go to the desktop";

    SAVING_OFF: "O salvamento está desligado: o armazenamento do navegador está cheio ou bloqueado. Você pode continuar jogando; baixe um backup para não perder nada.", "Saving is off: the browser's storage is full or blocked. You can keep playing; download a backup so that nothing is lost.";
    DATA_DAMAGED: "Um dado salvo está danificado e não pôde ser aberto. Ele continua guardado, intacto.", "Some saved data is damaged and could not be opened. It is still stored, untouched.";
    DATA_NEWER: "Um dado salvo vem de uma versão mais nova do Fliperama e não pôde ser aberto. Ele continua guardado, intacto.", "Some saved data comes from a newer Fliperama and could not be opened. It is still stored, untouched.";
    DOWNLOAD_DATA: "Baixar esse dado", "Download that data";
    DOWNLOAD_UNREADABLE: "Baixar os dados que não abrem", "Download the data that won't open";
    UPDATE_READY: "Há uma nova versão do Fliperama. Seus jogos ficam salvos.", "A new version of Fliperama is ready. Your games stay saved.";
    UPDATE_NOW: "Atualizar agora", "Update now";
    NOT_DOWNLOADED: "Não foi possível baixar esta parte do Fliperama. Confira a conexão e tente de novo, ou recarregue a página.", "This part of Fliperama could not be downloaded. Check your connection and try again, or reload the page.";
    LOADING: "Carregando…", "Loading…";
    TRY_AGAIN: "Tentar de novo", "Try again";
    NO_ROOM: "Não foi possível guardar: o armazenamento do navegador está cheio ou indisponível. Nada mudou por aqui. Libere espaço e tente de novo.", "This could not be stored: the browser's storage is full or unavailable. Nothing here has changed. Free some space and try again.";
    LATER: "Depois", "Later";
}
