strings! {
    TITLE: "Torre de Hanói", "Tower of Hanoi";
}
