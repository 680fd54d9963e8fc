strings! {
    TITLE: "Campo Minado", "Minesweeper";
}
