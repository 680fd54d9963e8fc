strings! {
    TITLE: "Trunfo", "Trunfo";
}
