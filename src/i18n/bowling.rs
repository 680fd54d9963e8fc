strings! {
    TITLE: "Boliche", "Bowling";
}
