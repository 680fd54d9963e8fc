//! Trunfo's spreadsheets.

strings! {
    TITLE: "Planilhas", "Spreadsheets";
    IMPORT: "Importar arquivo", "Import a file";
    PASTE: "Colar células", "Paste cells";
    PASTE_HERE: "Cole aqui as células, com a linha dos títulos", "Paste the cells here, with their row of titles";
    EXPORT_CSV: "Exportar CSV", "Export CSV";
    EXPORT_JSON: "Exportar JSON", "Export JSON";
    TEMPLATE: "Baixar modelo", "Get a template";
    TEMPLATE_NAME: "modelo", "template";
    STORING: "Guardando as cartas… Mantenha esta página aberta.", "Storing the cards… Keep this page open.";
    IMPORTED: "{0} {0|carta importada|cartas importadas}.", "{0} {0|card|cards} imported.";
    EXPORT_TOO_LARGE: "O arquivo foi salvo, mas passa dos 50 MB que a importação aceita. Para levar este baralho, use a cópia de segurança.", "The file was saved, but it is over the 50 MB that import takes. To move this deck, use a backup.";

    PREVIEW: "Prévia: {0} {0|carta|cartas}", "Preview: {0} {0|card|cards}";
    FREE: "O baralho terá valores livres.", "The deck will have free values.";
    ROLES: "Ignorar|Nome|Descrição|Atributo|Imagem|Raridade|Super Trunfo|Código|Recorte", "Ignore|Name|Description|Attribute|Picture|Rarity|Super Trunfo|Code|Crop";
    DOUBT: "Os números de “{0}” podem ser lidos de dois jeitos. Quanto vale {1}?", "The numbers in “{0}” can be read in two ways. How much is {1}?";
    WITH_COMMA: "{0} (vírgula decimal)", "{0} (decimal comma)";
    WITH_POINT: "{0} (ponto decimal)", "{0} (decimal point)";
    TARGET: "Destino", "Import into";
    NEW_DECK: "Um baralho novo", "A new deck";
    JOIN: "Juntar a “{0}”", "Join “{0}”";

    JSON_PLACE: "Carta {0}, campo “{1}”: ", "Card {0}, field “{1}”: ";
    NO_NAME: "falta o nome.", "the name is missing.";
    NO_VALUE: "falta o valor.", "the value is missing.";
    NOT_A_NUMBER: "“{0}” não é um número.", "“{0}” is not a number.";
    DATE: "a planilha guardou uma data ou hora, não um número.", "the sheet holds a date or time, not a number.";
    OUT_OF_RANGE: "“{0}” não cabe em 31 dígitos e 6 casas decimais.", "“{0}” does not fit in 31 digits and 6 decimals.";
    OTHER_UNIT: "“{0}” não está na unidade da coluna.", "“{0}” is not in the column's unit.";
    BAD_RARITY: "“{0}” não é normal, raro nem muito raro.", "“{0}” is not normal, rare or very rare.";
    BAD_TRUNFO: "“{0}” não é sim nem não.", "“{0}” is neither yes nor no.";
    BAD_CROP: "“{0}” não é um recorte como 50 50 100.", "“{0}” is not a crop such as 50 50 100.";
    SECOND_TRUNFO: "já existe um Super Trunfo, então esta será uma carta comum.", "there is a Super Trunfo already, so this will be an ordinary card.";

    TOO_MANY_CARDS: "O baralho passaria do limite de 1.000 cartas.", "The deck would be over the limit of 1,000 cards.";
    NOT_A_TABLE: "Este arquivo não é uma tabela de cartas. Use .xlsx, .ods, CSV ou JSON.", "This file is not a table of cards. Use .xlsx, .ods, CSV or JSON.";
    BAD_JSON: "O JSON tem um erro de sintaxe na linha {0}.", "The JSON has a syntax error on line {0}.";
    NEWER_JSON: "Este baralho vem de uma versão mais nova do Fliperama. Atualize a página para abri-lo.", "This deck comes from a newer Fliperama. Update the page to open it.";
    NO_HEADER: "Falta a linha dos títulos, como “nome; força; velocidade”. O modelo mostra um exemplo.", "The row of titles is missing, such as “name, strength, speed”. The template shows an example.";
    NO_NAME_COLUMN: "Falta a coluna “nome”. Escolha qual coluna tem os nomes.", "The “name” column is missing. Choose which column has the names.";
    NO_CARDS: "Não há nenhuma carta abaixo dos títulos.", "There are no cards under the titles.";
    ATTRIBUTE_COUNT: "Um baralho tem de 2 a 6 atributos, e a tabela tem {0}. Escolha quais colunas são atributos.", "A deck has 2 to 6 attributes, and the table has {0}. Choose which columns are attributes.";
    OTHER_ATTRIBUTES: "Os atributos ou as unidades da tabela não são os deste baralho. Ajuste as colunas ou crie um baralho novo.", "The table's attributes or units are not this deck's. Adjust the columns, or make a new deck.";
}
