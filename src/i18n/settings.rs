//! Preferences and backup.

strings! {
    TITLE: "Configurações", "Settings";
    PREFERENCES: "Preferências", "Preferences";
    THEME: "Tema", "Theme";
    CLASSIC: "Clássico", "Classic";
    MODERN: "Moderno", "Modern";
    LANGUAGE: "Idioma", "Language";
    SOUNDS: "Sons", "Sounds";

    BACKUP: "Backup", "Backup";
    BACKUP_WHY: "Um só arquivo guarda seus jogos, recordes, perfis, baralhos e fotos. Restaurar junta o arquivo ao que já está aqui, sem apagar nem substituir nada.", "One file holds your games, records, profiles, decks and photos. Restoring adds the file to what is already here, and deletes or replaces nothing.";
    EXPORT: "Baixar backup", "Download backup";
    IMPORT: "Restaurar backup", "Restore backup";
    RESTORED: "Backup restaurado: {0} {0|item novo|itens novos}.", "Backup restored: {0} new {0|item|items}.";
    NOTHING_NEW: "Tudo o que há neste backup já estava aqui.", "Everything in this backup was already here.";
    DAMAGED: "Este arquivo não é um backup do Fliperama, está incompleto ou foi alterado. Nada mudou por aqui.", "This file is not a Fliperama backup, is cut short or was altered. Nothing here has changed.";
    NEWER: "Este backup vem de uma versão mais nova do Fliperama. Atualize a página e tente de novo. Nada mudou por aqui.", "This backup comes from a newer Fliperama. Update the page and try again. Nothing here has changed.";
    TOO_LARGE: "Este arquivo passa do limite de {0} MB. Nada mudou por aqui.", "This file is over the limit of {0} MB. Nothing here has changed.";

    STORAGE: "Armazenamento", "Storage";
    PERSISTENT: "O navegador prometeu não apagar seus dados por conta própria.", "The browser has promised not to delete your data on its own.";
    NOT_PERSISTENT: "O navegador pode apagar seus dados se faltar espaço ou se você passar dias sem voltar. Guarde um backup, ou instale o Fliperama como aplicativo.", "The browser may delete your data when space runs low or after days without a visit. Keep a backup, or install Fliperama as an app.";
}
