//! Each way of saving a table gives the deck of a clean file.

use super::*;
use crate::games::trunfo::deck::Rarity;

const ROWS: [&str; 4] = [
    "nome|descrição|Diâmetro (km)|Temperatura (°C)|Preço (R$)|imagem|raridade|trunfo|código",
    "Mercúrio|Pequeno e quente|4879|167|1355.9|a.png|normal|não|1A",
    "Júpiter|O maior|139820|-110|12.5|b.png|muito raro|sim|1B",
    "Plutão|Anão|2376|-225|7|c.png|raro|não|2D",
];

fn joined(separator: &str) -> String {
    ROWS.join("\n").replace('|', separator)
}

fn clean() -> Deck {
    deck(joined(","))
}

#[test]
fn a_clean_file_is_read_field_by_field() {
    let Deck { header, cards } = clean();
    let attributes: Vec<_> = header
        .attributes
        .iter()
        .map(|it| (&*it.name, &*it.unit))
        .collect();
    assert_eq!(
        attributes,
        [("Diâmetro", "km"), ("Temperatura", "°C"), ("Preço", "R$")]
    );
    let card = &cards[1];
    let texts = [
        &card.name,
        &card.description,
        &card.picture.address,
        &card.code,
    ];
    assert_eq!(texts, ["Júpiter", "O maior", "b.png", "1B"]);
    assert_eq!(
        (card.rarity, card.trunfo, cards[0].trunfo),
        (Rarity::VeryRare, true, false)
    );
    assert_eq!(column(&clean(), 1), ["167", "-110", "-225"]);
    assert_eq!(column(&clean(), 2), ["1355.9", "12.5", "7"]);
}

#[test]
fn separators_line_ends_and_rows_around_the_table() {
    let text = joined(";");
    for variant in [
        joined("\t"),
        joined("; "),
        joined(", ").replace("O maior", "\"O maior\""),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n;;;\n  \n"),
        format!("Planetas, luas, e anões\n\nNome:;Maria;Turma:;5º B\n{text}"),
        text.replace("(km)", "（km）"),
        format!("sep=;\n{text}"),
        format!("[rascunho]\n{text}"),
        format!("```csv\n{text}\n```\n"),
        format!("{text}\nTotal;;147075;-168;1375,4"),
        text.replace(
            "\nPlutão",
            &format!("\n{}\nPlutão", ROWS[0].replace('|', ";")),
        ),
        text.replace(" (km)", "").replace("\nMerc", "\n;;km\nMerc"),
    ] {
        assert_eq!(deck(&variant), clean(), "{variant}");
    }
}

#[test]
fn encodings() {
    let text = joined(";");
    let utf16 = || {
        format!("\u{feff}{text}")
            .encode_utf16()
            .collect::<Vec<_>>()
            .into_iter()
    };
    for (bytes, name) in [
        (format!("\u{feff}{text}").into_bytes(), "UTF-8"),
        (utf16().flat_map(u16::to_le_bytes).collect(), "UTF-16LE"),
        (utf16().flat_map(u16::to_be_bytes).collect(), "UTF-16BE"),
        (
            encoding_rs::WINDOWS_1252.encode(&text).0.into(),
            "windows-1252",
        ),
    ] {
        assert_eq!(deck(&bytes), clean(), "{name}");
        assert_eq!(
            read(bytes).unwrap().form,
            Form::Text {
                separator: ';',
                encoding: name.into()
            }
        );
    }
}

#[test]
fn brazilian_numbers_units_in_cells_and_any_case_or_accents() {
    let typed = "CODIGO;Super Trunfo;Nome ;DESCRICAO;Diâmetro;Temperatura;Preço;Imagem;RARIDADE
1A;NAO;Mercu\u{301}rio;Pequeno\u{a0}e quente;4.879 km;+167 °C;R$ 1.355,90;a.png;Normal
1B;Sim;Júpiter;O maior;139.820 KM;−110°C;R$12,5;b.png;MUITO RARO
2D;;Plutão;Anão;2 376;-225 ºC;7;c.png;Rara.";
    assert_eq!(deck(typed), clean());
}

#[test]
fn workbooks() {
    let titled = [&["Planetas", ""], &ROWS[..2], &[""], &ROWS[2..]].concat();
    for rows in [&ROWS[..], &titled] {
        assert_eq!(deck(xlsx(rows)), clean());
        assert_eq!(deck(ods(rows)), clean());
    }
    assert_eq!(read(ods(&titled)).unwrap().header_row, 3);
}

#[test]
fn the_sheet_with_the_cards_is_found_and_another_can_be_chosen() {
    let other = ["nome|a|b", "Um|1|2"];
    let sheets = [
        ("Capa", &["Trabalho de ciências"][..]),
        ("Planetas", &ROWS),
        ("Luas", &other),
    ];
    let file = workbook(&sheets).save_to_buffer().unwrap();
    assert_eq!(deck(&file), clean());
    let second = read_with(
        &file,
        Choices {
            sheet: Some(1),
            ..Choices::default()
        },
        None,
    )
    .unwrap();
    assert_eq!(second.sheets, ["Planetas", "Luas"]);
    assert_eq!(second.deck.cards[0].name, "Um");
}

#[test]
fn excel_cells_are_read_as_they_show() {
    use rust_xlsxwriter::Format;
    let mut book = workbook(&[("A", &["nome|água|b", "Um||0.30000000000000004", "Dois|1"])]);
    let sheet = book.worksheet_from_index(0).unwrap();
    sheet
        .write_with_format(1, 1, 0.715, &Format::new().set_num_format("0.0%"))
        .unwrap();
    sheet
        .write_with_format(2, 2, 45_000, &Format::new().set_num_format("dd/mm/yyyy"))
        .unwrap();
    let preview = read(book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(
        [column(&preview.deck, 0), column(&preview.deck, 1)],
        [["71.5"], ["0.3"]]
    );
    assert_eq!(preview.deck.header.attributes[0].unit, "%");
    assert_eq!(preview.problems[0].cause, Cause::Date);
}

#[test]
fn json_from_elsewhere() {
    let table = deck("nome;descrição;atributo1;atributo2;atributo3;trunfo\nRex;Cão;9;8,5;7;sim");
    for json in [
        r#"[{"cardName":"Rex","cardDescription":"Cão","cardAttr1":"9","cardAttr2":"8.5","cardAttr3":"7","cardTrunfo":true}]"#,
        r#"{"cartas":[{"nome":"Rex","descrição":"Cão","atributos":[9,8.5,7],"trunfo":true,"imagem":null}]}"#,
        r#"{"format":"fliperama-trunfo","version":1.0,"attributes":[{},{},{}],"cards":[{"name":"Rex","description":"Cão","values":["9",8.5,7.0],"trunfo":true,"image":null}]}"#,
        r#"[["name","description","attr1","attr2","attr3","trump"],["Rex","Cão",9,8.5,7,"yes"]]"#,
    ] {
        assert_eq!(deck(json), table, "{json}");
    }
    let ordered = deck(r#"[{"nome":"Rex","pontos":{"zanga":1,"amor":2}}]"#);
    assert_eq!(ordered.header.attributes[0].name, "zanga");
}

#[test]
fn only_a_name_and_attributes_are_needed_and_numbered_ones_keep_their_place() {
    let read = deck("id;atributo3;Planeta;velocidade ↓;atributo1;obs\n7;3;Terra;2;1;azul");
    assert_eq!(
        [0, 1, 2].map(|at| column(&read, at).concat()),
        ["1", "2", "3"]
    );
    assert_eq!([&read.cards[0].name, &read.cards[0].code], ["Terra", "1A"]);
    assert!(read.header.attributes[1].low_wins);
    assert_eq!(
        deck("Meus bichos\nBicho\tPeso\tIdade\nRex\t30\t4").cards[0].name,
        "Rex"
    );
}

#[test]
fn values_outside_the_specification_make_a_free_deck() {
    for (values, free) in [
        ("90;90;30", false),
        ("91;0;0", true),
        ("90;90;31", true),
        ("-1;0;0", true),
        ("1;2", true),
    ] {
        assert_eq!(
            deck(format!("nome;a;b;c\nUm;{values}")).header.free,
            free,
            "{values}"
        );
    }
}

#[test]
fn ways_to_write_a_number() {
    for (written, plain) in [
        ("1.355,90", "1355.9"),
        ("1,355.90", "1355.9"),
        ("1.234.567", "1234567"),
        ("0.123", "0.123"),
        ("090", "90"),
        ("(12)", "-12"),
        ("12-", "-12"),
        ("-R$ 5,5", "-5.5"),
        ("１２", "12"),
        ("5,97E+24", "5970000000000000000000000"),
        ("2 × 10³ kg", "2000"),
        ("1,5 milhão de km", "1500000"),
        ("9,8 m/s2", "9.8"),
        ("45%", "45"),
    ] {
        assert_eq!(
            column(&deck(format!("nome;a;b\nUm;{written};0")), 0),
            [plain],
            "{written}"
        );
    }
}

#[test]
fn a_column_that_reads_two_ways_says_so_and_takes_a_choice() {
    let file = "nome;diâmetro;massa\nJúpiter;139.820;1.898\nTerra;12.742;5,97";
    let doubts = |preview: &Preview| -> Vec<_> {
        preview.columns.iter().map(|it| it.doubt.clone()).collect()
    };
    let preview = read(file).unwrap();
    let [None, Some(doubt), None] = &doubts(&preview)[..] else {
        panic!("only the diameters read two ways");
    };
    assert_eq!(
        [doubt.with_comma, doubt.with_point].map(|it| it.to_string()),
        ["139820", "139.82"]
    );
    assert_eq!(column(&preview.deck, 0), ["139820", "12742"]);
    let choices = Choices {
        decimals: vec![(1, Decimal::Point)],
        ..Choices::default()
    };
    let chosen = read_with(file, choices, None).unwrap().deck;
    assert_eq!(
        [column(&chosen, 0), column(&chosen, 1)],
        [["139.82", "12.742"], ["1898", "5.97"]]
    );
    assert_eq!(column(&deck("name,a,b\nOne,1.500,2"), 0), ["1.5"]);
}
