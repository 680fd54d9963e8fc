strings! {
    TITLE: "Recordes", "Records";
}
