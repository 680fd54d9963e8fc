strings! {
    TITLE: "Entrar", "Sign in";
}
