strings! {
    TITLE: "Grade de Cores", "Colour Grid";
}
