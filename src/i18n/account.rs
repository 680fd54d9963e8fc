//! Profiles and signing in.

strings! {
    TITLE: "Perfil", "Profile";
    WELCOME: "Entre ou crie um perfil para guardar suas partidas de boliche e seus recordes.", "Sign in or create a profile to keep your bowling matches and your records.";
    NOTICE: "Os perfis ficam só neste navegador e servem para separar quem divide o aparelho. A senha não protege nada de quem consegue abrir o armazenamento do navegador, e não pode ser recuperada.", "Profiles stay in this browser and only separate the people who share this device. The password protects nothing from someone who can open the browser's storage, and can't be recovered.";
    NAME: "Nome", "Name";
    PASSWORD: "Senha (opcional)", "Password (optional)";
    SIGN_IN: "Entrar", "Sign in";
    SIGN_UP: "Criar perfil", "Create profile";
    SIGN_OUT: "Sair", "Sign out";
    ON_THIS_BROWSER: "Perfis deste navegador", "Profiles in this browser";
    PLAYING_AS: "Jogando como", "Playing as";
    PLAYING_AS_GUEST: "Jogando como convidado", "Playing as a guest";
    CONSENT: "Senha de {0}, para o jogo contar nesse perfil", "{0}'s password, for the game to count for that profile";
    CONFIRM: "Confirmar", "Confirm";

    NAME_MISSING: "Digite um nome.", "Type a name.";
    NAME_TOO_LONG: "O nome pode ter até {0} caracteres.", "A name can have up to {0} characters.";
    NAME_TAKEN: "Já existe um perfil com esse nome. Entre nele ou escolha outro nome.", "A profile already has that name. Sign in to it or choose another name.";
    PASSWORD_TOO_LONG: "A senha pode ter até {0} caracteres.", "A password can have up to {0} characters.";
    UNKNOWN_NAME: "Não há perfil com esse nome neste navegador. Use “Criar perfil”.", "No profile in this browser has that name. Use “Create profile”.";
    WRONG_PASSWORD: "Senha incorreta.", "Wrong password.";
    HAS_NO_PASSWORD: "Esse perfil não tem senha: deixe o campo em branco.", "That profile has no password: leave the field empty.";
}
