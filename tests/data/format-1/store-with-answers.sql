CREATE TABLE classes (
            id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, teacher TEXT NOT NULL, title TEXT NOT NULL,
            door_open INTEGER NOT NULL, assigned TEXT NOT NULL, quiz INTEGER NOT NULL,
            quiz_is_on INTEGER NOT NULL, question TEXT, plan TEXT, started DOUBLE PRECISION NOT NULL);
CREATE TABLE class_lessons (
            class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            id TEXT NOT NULL, title TEXT NOT NULL, source TEXT NOT NULL, PRIMARY KEY (class_id, id));
CREATE TABLE games (
            code TEXT PRIMARY KEY, class_id TEXT REFERENCES classes (id) ON DELETE CASCADE,
            invitation TEXT UNIQUE, start TEXT NOT NULL, seating TEXT NOT NULL, move_count INTEGER NOT NULL,
            revision INTEGER NOT NULL, changed DOUBLE PRECISION NOT NULL);
CREATE TABLE guesses (client TEXT NOT NULL, made DOUBLE PRECISION NOT NULL);
CREATE TABLE moves (
            game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE, number INTEGER NOT NULL,
            move TEXT NOT NULL, revision INTEGER NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE schema_version (version INTEGER NOT NULL);
CREATE TABLE students (
            id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            name TEXT NOT NULL, name_key TEXT NOT NULL, device TEXT, knocking TEXT, progress TEXT NOT NULL,
            handed_in TEXT, answer TEXT, game TEXT, seen DOUBLE PRECISION NOT NULL,
            UNIQUE (class_id, name_key), UNIQUE (class_id, device));
CREATE TABLE visits (
            device TEXT NOT NULL, game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE,
            seen DOUBLE PRECISION NOT NULL, PRIMARY KEY (device, game));
INSERT INTO "classes" VALUES('9bf62ebaf72e','5HA55P','1b4faa98ccd520b726568c34b40fbffb','',1,'["beginner-setup", "production", "seven", "trading", "building"]',7689,0,'{"lesson": "seven", "step": 2, "position": null, "topic": "", "state": "told", "id": "b2bf6c1d", "asked": 1798560179.6695483}',NULL,1.79856017627647852899e+09);
INSERT INTO "schema_version" VALUES(1);
INSERT INTO "students" VALUES('861872d26c6856875918ca0ddff90e80','9bf62ebaf72e','Ana','ana','5061652334d97dd3c453465ebf425e70',NULL,'{"entries":{"belief choose-stolen-card seven/which-card avoided":[1798560179,true],"belief nine-lose-five seven/how-many caught":[1798560179,true],"belief only-roller-collects production/who-collects avoided":[1798560179,true],"belief only-roller-collects production/your-cards avoided":[1798560179,true],"belief robber-may-stay seven/move-robber avoided":[1798560179,true],"belief seven-cards-discard seven/who-discards avoided":[1798560179,true],"slip seven how-many":[1798560180,null],"slip trading find-harbor":[1798560181,2],"stars seven 3":[1798560179,true],"step production city":[1798560179,true],"step production dots":[1798560179,true],"step production first-roll":[1798560179,true],"step production robber":[1798560179,true],"step production which-hexes":[1798560179,true],"step production who-collects":[1798560179,true],"step production your-cards":[1798560179,true],"step seven discard":[1798560180,null],"step seven how-many":[1798560180,null],"step seven move-robber":[1798560180,null],"step seven roll-seven":[1798560180,null],"step seven steal":[1798560180,null],"step seven which-card":[1798560180,null],"step seven who-discards":[1798560180,null],"step trading bank":[1798560180,true]},"version":1}',NULL,NULL,NULL,1.79856017915968275071e+09);
INSERT INTO "students" VALUES('5ef8bf589263c4a0835784178c21eb6e','9bf62ebaf72e','Budi','budi','b72762521496579066b14b5101ceea2e',NULL,'{"entries":{"belief nine-lose-five seven/how-many caught":[1798560180,true]},"version":1}',NULL,'["b2bf6c1d", "5"]',NULL,1.79856017920616674424e+09);
CREATE INDEX games_by_class ON games (class_id);
CREATE INDEX students_by_device ON students (device);
CREATE INDEX visits_by_game ON visits (game);
