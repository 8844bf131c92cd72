-- Farlook's knowledge base; docs/sql.md describes it. A flag is 0 or 1, and NULL is unknown or does not apply.
PRAGMA application_id = 1178686027; -- "FARK"
PRAGMA user_version = 1;

CREATE TABLE games (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, official INTEGER NOT NULL, ancestor TEXT REFERENCES games,
    position INTEGER NOT NULL, repository TEXT, commit_hash TEXT
) WITHOUT ROWID;
CREATE TABLE game_aliases (game TEXT REFERENCES games, alias TEXT, PRIMARY KEY (game, alias)) WITHOUT ROWID;
-- Releases that only history sections cite.
CREATE TABLE old_releases (id TEXT PRIMARY KEY, name TEXT NOT NULL, repository TEXT, commit_hash TEXT) WITHOUT ROWID;

-- Imported facts. A list has ';' between its members; the views below give a row for each.
CREATE TABLE items (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, bare_name TEXT, position INTEGER, class TEXT,
    appearance TEXT, unidentified_name TEXT, shuffle_group TEXT, spare_appearances TEXT, material_shuffled INTEGER,
    symbol TEXT, color TEXT, price INTEGER, weight INTEGER, material TEXT, frequency INTEGER, slot TEXT,
    base_ac INTEGER, magic_cancellation INTEGER, small_damage TEXT, large_damage TEXT, small_die INTEGER,
    large_die INTEGER, to_hit INTEGER, skill TEXT, properties TEXT, nutrition INTEGER, delay INTEGER,
    spell_level INTEGER, spell_school TEXT, direction TEXT, flags TEXT, file TEXT, line INTEGER, small_dice TEXT,
    large_dice TEXT
);
CREATE INDEX items_by_game ON items (game);
CREATE TABLE monsters (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, aliases TEXT, position INTEGER, symbol TEXT,
    class TEXT, color TEXT, level INTEGER, difficulty INTEGER, speed INTEGER, ac INTEGER, magic_resistance INTEGER,
    alignment INTEGER, frequency INTEGER, generation TEXT, attacks TEXT, weight INTEGER, nutrition INTEGER, sound TEXT,
    size TEXT, resistances TEXT, conveys TEXT, traits TEXT, flies INTEGER, swims INTEGER, breathless INTEGER,
    limbless INTEGER, file TEXT, line INTEGER
);
CREATE INDEX monsters_by_game ON monsters (game);
CREATE TABLE artifacts (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, position INTEGER, base_item TEXT, alignment TEXT,
    role TEXT, race TEXT, quest INTEGER, price INTEGER, flags TEXT, attack TEXT, to_hit_die INTEGER, damage_die INTEGER,
    targets TEXT, defense TEXT, carried_defense TEXT, wielded TEXT, carried TEXT, invoke TEXT, gift_value INTEGER,
    enchantment_bias INTEGER, file TEXT, line INTEGER
);
CREATE INDEX artifacts_by_game ON artifacts (game);
CREATE TABLE roles (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, female_name TEXT, code TEXT, position INTEGER,
    ranks TEXT, female_ranks TEXT, gods TEXT, races TEXT, alignments TEXT, genders TEXT, pet TEXT, quest_leader TEXT,
    quest_nemesis TEXT, quest_artifact TEXT, base_attributes TEXT, initial_alignment_record INTEGER, spell_base INTEGER,
    spell_healing INTEGER, spell_shield INTEGER, spell_armor INTEGER, spell_attribute TEXT, special_spell TEXT,
    special_spell_bonus INTEGER, file TEXT, line INTEGER, intrinsics TEXT, hit_points TEXT, energy TEXT,
    cutoff_level INTEGER, skill_limits TEXT
);
CREATE TABLE branches (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, position INTEGER, fewest_levels INTEGER,
    most_levels INTEGER, entry INTEGER, parent TEXT, first_level INTEGER, choices INTEGER, counted_from TEXT,
    by_portal INTEGER, upward INTEGER, entrance_line INTEGER, alignment TEXT, flags TEXT, file TEXT, line INTEGER
);
CREATE TABLE levels (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, position INTEGER, branch TEXT, first_level INTEGER,
    choices INTEGER, counted_from TEXT, percent INTEGER, variants INTEGER, alignment TEXT, flags TEXT, file TEXT,
    line INTEGER
);
CREATE TABLE layouts (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, position INTEGER, flags TEXT, surroundings TEXT,
    counts TEXT, mixtures TEXT, squares TEXT, file TEXT, line INTEGER
);
CREATE TABLE features (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, position INTEGER, layout TEXT, kind TEXT, title TEXT,
    species TEXT, flags TEXT, places TEXT, count INTEGER, chance TEXT, file TEXT, line INTEGER
);
CREATE TABLE races (
    game TEXT REFERENCES games, name TEXT NOT NULL COLLATE NOCASE, adjective TEXT, code TEXT, position INTEGER,
    alignments TEXT, genders TEXT, peaceful_kinds TEXT, hostile_kinds TEXT, maximum_attributes TEXT, file TEXT,
    line INTEGER, minimum_attributes TEXT, intrinsics TEXT, hit_points TEXT, energy TEXT
);
-- What Farlook reads whole, again as one text: a game's facts of one kind, page names, article headings, a layout's features.
CREATE TABLE packed_fields (game TEXT REFERENCES games, part TEXT, fields TEXT, PRIMARY KEY (game, part));
CREATE VIEW item_properties AS SELECT game, name, value AS property
    FROM items, json_each('[' || replace(json_quote(properties), ';', '","') || ']') WHERE properties NOT NULL
    AND (game, name) NOT IN (SELECT game, name FROM written_properties)
    UNION ALL SELECT game, name, property FROM written_properties WHERE property NOT NULL;
CREATE VIEW dragon_armor_properties AS SELECT game, name, property FROM written_properties
    WHERE table_name = 'dragon-armor-properties';
CREATE VIEW written_properties AS SELECT DISTINCT table_name, game, named.value AS name, listed.value AS property
    FROM written_rows JOIN written_row_sources AS source ON source.row_id = id
    JOIN written_cells AS named ON named.row_id = id AND named.key = 'name'
    JOIN written_cells AS listed ON listed.row_id = id AND listed.key = 'properties'
    WHERE table_name IN ('dragon-armor-properties', 'item-properties');
CREATE VIEW monster_attacks AS SELECT game, name, position, value AS attack
    FROM monsters, json_each('[' || replace(json_quote(attacks), ';', '","') || ']') WHERE attacks NOT NULL;
CREATE VIEW monster_resistances AS SELECT game, name, position, value AS resistance
    FROM monsters, json_each('[' || replace(json_quote(resistances), ';', '","') || ']') WHERE resistances NOT NULL;
CREATE VIEW monster_traits AS SELECT game, name, position, value AS trait
    FROM monsters, json_each('[' || replace(json_quote(traits), ';', '","') || ']') WHERE traits NOT NULL;

-- Rulebooks. A key is "section/name". Settings include those inherited from ancestors.
CREATE TABLE scenario_support (
    game TEXT REFERENCES games, scenario TEXT, support TEXT NOT NULL, PRIMARY KEY (game, scenario)
) WITHOUT ROWID;
CREATE TABLE rule_settings (
    game TEXT REFERENCES games, key TEXT, type TEXT NOT NULL, value NOT NULL, PRIMARY KEY (game, key)
) WITHOUT ROWID;
CREATE TABLE rule_citations (
    game TEXT REFERENCES games, key TEXT, file TEXT NOT NULL, line INTEGER NOT NULL, function TEXT,
    PRIMARY KEY (game, key)
) WITHOUT ROWID;

-- Written knowledge. A description, message or row holds for the games that its sources name.
CREATE TABLE articles (
    id INTEGER PRIMARY KEY, title TEXT NOT NULL COLLATE NOCASE, kind TEXT NOT NULL, subject TEXT NOT NULL, summary TEXT,
    symbol TEXT, color TEXT, written_in TEXT, body_line INTEGER, body TEXT
);
CREATE INDEX articles_by_title ON articles (title);
CREATE TABLE article_games (
    article INTEGER REFERENCES articles, game TEXT REFERENCES games, PRIMARY KEY (article, game)
) WITHOUT ROWID;
CREATE TABLE article_keywords (article INTEGER REFERENCES articles, keyword TEXT, PRIMARY KEY (article, keyword)) WITHOUT ROWID;
CREATE TABLE article_questions (
    article INTEGER REFERENCES articles, position INTEGER, scenario TEXT NOT NULL, PRIMARY KEY (article, position)
) WITHOUT ROWID;
CREATE TABLE article_citations (
    article INTEGER REFERENCES articles, key TEXT, position INTEGER, game TEXT NOT NULL, file TEXT NOT NULL,
    line INTEGER NOT NULL, function TEXT, PRIMARY KEY (article, key, position)
) WITHOUT ROWID;

CREATE TABLE descriptions (
    id INTEGER PRIMARY KEY, text TEXT NOT NULL, blessed TEXT, uncursed TEXT, cursed TEXT, confused TEXT
);
CREATE TABLE description_names (
    name TEXT COLLATE NOCASE, description INTEGER REFERENCES descriptions, PRIMARY KEY (name, description)
) WITHOUT ROWID;
CREATE TABLE description_sources (
    description INTEGER REFERENCES descriptions, position INTEGER, game TEXT NOT NULL REFERENCES games,
    file TEXT NOT NULL, line INTEGER NOT NULL, function TEXT, PRIMARY KEY (description, position)
) WITHOUT ROWID;

-- `text` is the message as it is shown, with "..." for the blanks of `pattern`. Rank 1 is the commonest cause.
CREATE TABLE messages (
    id INTEGER PRIMARY KEY, text TEXT NOT NULL, meaning TEXT NOT NULL, pattern TEXT NOT NULL, rank INTEGER NOT NULL
);
CREATE TABLE message_blanks (name TEXT PRIMARY KEY, pattern TEXT NOT NULL);
-- Whatever a pattern stands for holds one of its key words.
CREATE TABLE message_words (
    word TEXT, is_key INTEGER, message INTEGER REFERENCES messages, PRIMARY KEY (word, is_key, message)
) WITHOUT ROWID;
CREATE TABLE message_subjects (
    message INTEGER REFERENCES messages, subject TEXT COLLATE NOCASE, PRIMARY KEY (message, subject)
) WITHOUT ROWID;
CREATE INDEX messages_by_subject ON message_subjects (subject);
CREATE TABLE message_questions (
    message INTEGER REFERENCES messages, scenario TEXT, PRIMARY KEY (message, scenario)
) WITHOUT ROWID;
CREATE TABLE message_sources (
    message INTEGER REFERENCES messages, position INTEGER, game TEXT NOT NULL REFERENCES games, file TEXT NOT NULL,
    line INTEGER NOT NULL, function TEXT, PRIMARY KEY (message, position)
) WITHOUT ROWID;

CREATE TABLE written_tables (name TEXT PRIMARY KEY, title TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE written_columns (
    table_name TEXT REFERENCES written_tables, position INTEGER, key TEXT NOT NULL, title TEXT NOT NULL,
    PRIMARY KEY (table_name, position)
) WITHOUT ROWID;
CREATE TABLE written_rows (id INTEGER PRIMARY KEY, table_name TEXT NOT NULL REFERENCES written_tables);
CREATE INDEX rows_by_table ON written_rows (table_name);
-- A list has a row for each member, and an empty list one row without a value.
CREATE TABLE written_cells (
    row_id INTEGER REFERENCES written_rows, key TEXT, member INTEGER, type TEXT NOT NULL, value,
    PRIMARY KEY (row_id, key, member)
) WITHOUT ROWID;
CREATE TABLE written_row_sources (
    row_id INTEGER REFERENCES written_rows, position INTEGER, game TEXT NOT NULL REFERENCES games, file TEXT NOT NULL,
    line INTEGER NOT NULL, function TEXT, PRIMARY KEY (row_id, position)
) WITHOUT ROWID;

-- Each piece of markup that needs the rules or the tables, and the first place where it is written.
CREATE TABLE live_queries (
    game TEXT REFERENCES games, query TEXT, written_in TEXT, line INTEGER, PRIMARY KEY (game, query)
) WITHOUT ROWID;

-- Look-up. Every name and alias of each game's pages is in page_names.
CREATE TABLE page_names (
    game TEXT REFERENCES games, spelling TEXT COLLATE NOCASE, kind TEXT, name TEXT,
    PRIMARY KEY (game, spelling, kind, name)
) WITHOUT ROWID;
CREATE INDEX other_spellings ON page_names (game, name) WHERE spelling != name;
CREATE TABLE aliases (alias TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE, PRIMARY KEY (alias, name)) WITHOUT ROWID;
CREATE TABLE respellings (word TEXT PRIMARY KEY, spelling TEXT NOT NULL) WITHOUT ROWID;
-- What a result shows of the row of search_text with that id, apart from its long text.
CREATE TABLE search_rows (id INTEGER PRIMARY KEY, games TEXT, kind TEXT, name TEXT, opening TEXT);
-- `games` has a space before and after each id.
CREATE VIRTUAL TABLE search_text USING fts5 (name, text, kind UNINDEXED, games UNINDEXED, tokenize = 'porter unicode61');
CREATE TABLE search_words (word TEXT PRIMARY KEY, stem TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE translation (language TEXT, english TEXT, text TEXT NOT NULL, PRIMARY KEY (language, english)) WITHOUT ROWID;
