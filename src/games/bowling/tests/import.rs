use chrono::{Days, NaiveDate};

use super::logbook::{ANA, logbook, seeded_games};
use crate::{
    engine::{
        day::Day,
        tables::Fault,
        testing::{self, Browser, wait},
    },
    games::bowling::{
        import::{self, joining, protocol::*},
        logbook::{
            editing::Revision,
            export,
            season::{Filter, Season},
        },
    },
};

const TODAY: Day = Day(20_800);
const LINE: &str = "X 7/ 9- X -8 8/ -6 X X X81";

fn iso(Day(day): Day) -> String {
    (NaiveDate::default() + Days::new(day.into())).to_string()
}

fn read_with(file: impl Into<Vec<u8>>, choices: Choices) -> Answer {
    import::preview(&Request {
        file: file.into(),
        choices,
        player: "Eu".into(),
        today: TODAY,
    })
}

fn read(file: impl Into<Vec<u8>>) -> Preview {
    read_with(file, Choices::default()).unwrap()
}

fn games(preview: &Preview) -> Vec<String> {
    let game = |game: &Game| {
        format!(
            "{} {} {}",
            iso(game.details.day.unwrap()),
            game.player,
            game.score
        )
    };
    preview.games.iter().map(game).collect()
}

fn clean(file: impl Into<Vec<u8>>) -> Vec<String> {
    let preview = read(file);
    assert_eq!((&preview.problems[..], preview.obstacle), (&[][..], None));
    games(&preview)
}

/// How many games it added.
fn import_into(browser: &Browser, file: &str) -> usize {
    let (preview, present) = (read(file), logbook(browser, ANA));
    assert_eq!((&preview.problems[..], preview.obstacle), (&[][..], None));
    let new = joining::new_games(&preview.games, &present);
    let first_id = 1_000_000 + present.pages().len() as u64;
    let revision = Revision::adding(joining::sheets(&new, ANA, first_id, 5));
    wait(revision.store(&browser.store(), true, 5)).unwrap();
    new.len()
}

#[test]
fn reads_dates_as_people_type_them() {
    for date in [
        "2024-03-25",
        "2024/3/25",
        "2024-03-25T19:30:00Z",
        "25/03/2024",
        "25/3/24",
        "25.03.2024",
        "25-03-2024 19h30",
        "3/25/2024 7:30 PM",
        "seg., 25 de março de 2024",
        "Segunda-feira, 25/03/2024 às 19:30",
        "25-mar-24",
        "25/MAR./2024",
        "Monday, March 25th, 2024",
        "25 Mar 2024",
        "45376",
        "45376.8125",
        "20240325",
        " 25 / 03 / 2024\u{a0}",
    ] {
        assert_eq!(
            clean(format!("data;jogador;total\n{date};Ana;187")),
            ["2024-03-25 Ana 187"],
            "{date}"
        );
    }
}

#[test]
fn reads_scores_as_people_type_them() {
    for score in [
        "167",
        " 167 ",
        "167,0",
        "167.00",
        "167 pts",
        "1,67E+02",
        "１６７",
        "'167",
        LINE,
        "x7/9-x-88/-6xxx81",
        "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1",
    ] {
        assert_eq!(
            clean(format!("date\tbowler\tscore\n2024-03-25\tAna\t{score}")),
            ["2024-03-25 Ana 167"],
            "{score}"
        );
    }
}

#[test]
fn reads_each_way_of_laying_out_games() {
    let expected = [
        "2024-03-25 Ana 167",
        "2024-03-25 Ana 140",
        "2024-03-25 Ana 140",
    ];
    for file in [
        "Data;Nome;Jogo 1;Jogo 2;Jogo 3;Jogo 4;Total;Média\n25/03/2024;Ana;167;140;140;-;447;149".into(),
        "Liga de terça\n\nDate,Player,1st game,2nd game,3rd game,Series\n3/25/24,Ana,167,140,140,447\nAverage,,167,140,140,".into(),
        "Data|Atleta|1ª linha|2ª linha|3ª linha\n25/03/2024|Ana|167|140|140".into(),
        "Jogador;25/03/2024;25/03/2024;25/03/2024;26/03/2024;Total\nAna;167;140;140;;447".into(),
        "G3;G2;G1;nome;data\n140;140;167;Ana;25/03/2024".into(),
        "data;nome;1;2;3;total\n25/03/2024;Ana;167;140;140;447".into(),
        "data;nome;linha;pontos;handicap;total\n25/03/2024;Ana;1;167;10;177\n;;2;140;10;150\n;;3;140;10;150".into(),
        "Data (dd/mm);Ana\n25/03/2024;167\n25/03/2024;140\nData (dd/mm);Ana\n25/03/2024;140".into(),
        format!("jogo,total,linha,jogador,data\n1,167,{LINE},Ana,2024-03-25\n2,140,,Ana,2024-03-25\n3,140,,Ana,2024-03-25"),
    ] {
        assert_eq!(clean(file.clone()), expected, "{file}");
    }
    assert_eq!(
        clean(format!("data,linha\n2024-03-25,{LINE}")),
        ["2024-03-25 Eu 167"]
    );
}

#[test]
fn reads_a_workbooks_own_dates_from_the_sheet_that_is_chosen() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let format = rust_xlsxwriter::Format::new().set_num_format("dd/mm/yyyy");
    for (serial, score) in [(45_356, 187), (45_721, 201)] {
        let sheet = book.add_worksheet();
        sheet.write_row(0, 0, ["Data", "Pontos"]).unwrap();
        sheet
            .write_with_format(1, 0, serial, &format)
            .unwrap()
            .write(1, 1, score)
            .unwrap();
    }
    let file = book.save_to_buffer().unwrap();
    assert_eq!(clean(file.clone()), ["2024-03-05 Eu 187"]);
    let second = read_with(
        file,
        Choices {
            sheet: Some(1),
            ..Choices::default()
        },
    )
    .unwrap();
    assert_eq!(
        (second.sheets.len(), games(&second)),
        (2, vec!["2025-03-05 Eu 201".into()])
    );
}

#[test]
fn asks_about_a_date_only_where_no_other_settles_it() {
    let file = "data,total\n05/05/2024,1\n03/04/2024,2";
    let asking = read(file);
    assert_eq!(asking.obstacle, Some(Obstacle::UnansweredDoubt));
    assert_eq!(
        asking.doubt.unwrap().readings.map(iso),
        ["2024-04-03", "2024-03-04"]
    );
    let answered = read_with(
        file,
        Choices {
            order: Some(Order::MonthFirst),
            ..Choices::default()
        },
    )
    .unwrap();
    assert_eq!(
        (answered.obstacle, &games(&answered)[1][..]),
        (None, "2024-03-04 Eu 2")
    );
    assert_eq!(clean(format!("{file}\n04/13/2024,3"))[1], "2024-03-04 Eu 2");
    assert_eq!(clean(format!("{file}\n13/04/2024,3"))[1], "2024-04-03 Eu 2");
    assert!(
        read(format!("{file}\n13/04/2024,3\n04/13/2024,4"))
            .doubt
            .is_some()
    );
}

#[test]
fn names_the_cell_and_the_cause_of_each_problem() {
    for (row, column, cause) in [
        (",Ana,100,", 0, Cause::NoDate),
        ("31/02/2024,Ana,100,", 0, Cause::NotADate),
        ("25/03,Ana,100,", 0, Cause::NotADate),
        ("ontem,Ana,100,", 0, Cause::NotADate),
        ("25/03/2044,Ana,100,", 0, Cause::FutureDate),
        ("25/03/2024,,100,", 1, Cause::NoPlayer),
        ("25/03/2024,Ana,301,", 2, Cause::NotAScore),
        ("25/03/2024,Ana,-5,", 2, Cause::NotAScore),
        ("25/03/2024,Ana,187.5,", 2, Cause::NotAScore),
        ("25/03/2024,Ana,1.000,", 2, Cause::NotAScore),
        ("25/03/2024,Ana,,X X X", 3, Cause::ShortLine),
        (
            &format!("25/03/2024,Ana,168,{LINE}"),
            2,
            Cause::OtherTotal(167),
        ),
        (
            &format!("25/03/2024,Silva, Ana,167,{LINE}"),
            4,
            Cause::ExtraCell,
        ),
        (
            &format!("25/03/2024,{},100,", "a".repeat(41)),
            1,
            Cause::TooLong { limit: 40 },
        ),
    ] {
        let preview = read(format!(
            "data,jogador,total,linha\n2024-01-01,Bia,167,{LINE}\n{row}"
        ));
        let problems: Vec<_> = (preview.problems.iter())
            .map(|problem| (problem.row, problem.column, problem.cause))
            .collect();
        assert_eq!(
            (problems, preview.games.len()),
            (vec![(3, column, cause)], 1),
            "{row}"
        );
    }
    assert_eq!(
        read("jogador,total\nAna,100").obstacle,
        Some(Obstacle::NoDateColumn)
    );
    assert_eq!(
        read("data,jogador\n2024-01-01,Ana").obstacle,
        Some(Obstacle::NoGameColumn)
    );
    let too_many = "data,j1,j2\n".to_owned() + &"2024-01-01,90,91\n".repeat(MAX_GAMES / 2 + 1);
    assert_eq!(
        read_with(too_many, Choices::default()),
        Err(Fault::TooManyRows)
    );
}

#[test]
fn importing_twice_adds_nothing_and_equal_scores_both_count() {
    let (browser, file) = (
        Browser::default(),
        "data,jogador,j1,j2\n2024-03-25,Ana,140,140",
    );
    assert_eq!([0; 2].map(|_| import_into(&browser, file)), [2, 0]);
    assert_eq!(
        import_into(&browser, &format!("{file}\n2024-03-25,ana,140,150")),
        2
    );
}

#[test]
fn an_export_imports_back_equal() {
    let headings = [
        "Data", "Jogador", "Pontos", "Linha", "Sobras", "Liga", "Boliche", "Bola", "Nota",
    ];
    let exported = |browser: &Browser| {
        wait(export::csv(
            &browser.store(),
            &logbook(browser, ANA),
            headings,
            iso,
        ))
        .unwrap()
    };
    let figures =
        |browser: &Browser| Season::of(&logbook(browser, ANA), &Filter::default()).figures();
    let (here, there) = (Browser::default(), Browser::default());
    seeded_games(&here, 300);
    import_into(
        &here,
        &format!("data,linha\n2020-01-01,99\n2020-01-02,F/ -/ {}", &LINE[5..]),
    );
    let file = exported(&here);
    assert_eq!(
        (import_into(&there, &file), import_into(&here, &file)),
        (302, 0)
    );
    assert_eq!(exported(&there), file);
    assert_eq!(figures(&there), figures(&here));
}

#[test]
fn a_damaged_file_never_crashes_the_reader() {
    let file =
        format!("Data;Nome;Total;Linha;Sobras\n5 de março de 2024 19h;Zé;167;{LINE};2.1=2-7-10\n");
    assert_eq!(clean(file.clone()), ["2024-03-05 Zé 167"]);
    testing::mutate(&[file.as_bytes()], |bytes| {
        let games = read_with(bytes, Choices::default())
            .map(|preview| preview.games)
            .unwrap_or_default();
        assert_eq!(
            joining::sheets(&Vec::from_iter(&games), None, 1, 1).len(),
            games.len()
        );
    });
}
