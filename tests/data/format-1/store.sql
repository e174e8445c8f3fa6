CREATE TABLE schema_version (version INTEGER NOT NULL);
INSERT INTO "schema_version" VALUES(1);
CREATE TABLE classes (
            id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, teacher TEXT NOT NULL, title TEXT NOT NULL,
            door_open INTEGER NOT NULL, assigned TEXT NOT NULL, quiz INTEGER NOT NULL,
            quiz_is_on INTEGER NOT NULL, question TEXT, plan TEXT, started DOUBLE PRECISION NOT NULL);
INSERT INTO "classes" VALUES('528dd00dcc2c','R4CHGV','b1b1bdb480c61d075300d9bff7d9cb69','Clasa a 7-a B',1,'["beginner-setup", "production", "seven", "trading", "building", "own-c522149f1d", "quiz"]',4848,0,NULL,'{"size": 3, "board": "beginner", "rules": "standard", "points": 6, "minutes": 20, "same_dice": true, "hints": false, "seed": 11}',1.79819338019772672655e+09);
CREATE TABLE class_lessons (
            class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            id TEXT NOT NULL, title TEXT NOT NULL, source TEXT NOT NULL, PRIMARY KEY (class_id, id));
INSERT INTO "class_lessons" VALUES('528dd00dcc2c','own-c522149f1d','Lecția lui Ștefan','version = 1
id = "every-goal"
title = "Lecția lui Ștefan"
label = "All goals"
summary = "One step for each kind of goal."
minutes = 9
you = "red"
recap = ["Hexes pay.", "Harbors are cheaper."]

[position]
rules = { preset = "standard", phases = "combined" }

[[position.players]]
color = "red"
settlements = ["A1@4", "C1@4"]
roads = ["A2@7", "C2@7"]

[[position.players]]
color = "blue"
cities = ["D1@4"]
roads = ["D2@7"]

[[step]]
id = "click"
say = "A **harbor** has two corners."
task = "Click a corner of the wood harbor."
goal = { click = "corner", any = "harbor wood" }
solution = "B1@8"
highlight = ["B1@9"]
hints = ["It is on the left."]
otherwise = "Look at the coast."
success = "Yes."

[[step]]
id = "players"
task = "Who collects?"
after = ["roll 4 4"]
goal = { players = "collectors" }
solution = "red blue"
success = "Both."
mistake = [{ answer = "red", also = ["blue"], reply = "Not only one.", highlight = ["D1"] }]

[[step]]
id = "cards"
you = "blue"
task = "What do you collect?"
after = ["roll 4 4"]
goal = { cards = "income blue" }
solution = "2 wood"
show = ["hand", "bank"]
success = "A city takes two."

[[step]]
id = "number"
task = "How many do you discard?"
change = { red.hand = { sheep = 5, wheat = 4 } }
after = ["roll 3 4"]
goal = { number = "discards red", from = [0, 4, 5] }
solution = 4
success = "Half, rounded down."

[[step]]
id = "choose"
task = "Which card moves the robber?"
goal = { choose = "knight", from = { knight = "A Knight", monopoly = "A Monopoly" }, icons = { knight = "knight" } }
solution = "knight"
exhibit = [{ icon = "deck", label = "The deck" }]
success = "Yes."

[[step]]
id = "allowed"
task = "May you roll again?"
before = ["roll 1 1"]
goal = { allowed = "roll" }
solution = "no"
success = "One roll a turn."

[[step]]
id = "lay"
task = "Lay the first two tokens."
goal = { lay = "anticlockwise", start = "A1", first = "A", last = "B" }
solution = ["A1", "B1"]
success = "And so on."

[[step]]
id = "swap"
position = "beginner"
task = "Swap two tokens, and keep the red ones apart."
goal = { swap = "reds-apart" }
solution = ["A1", "A2"]
success = "No red numbers touch."

[[step]]
id = "play"
task = "Roll, trade and build a road."
change = { red.hand = { brick = 1, sheep = 4 }, red.cards = ["knight"] }
dice = "1 2"
goal = { play = ["roll", "bank", "road"], accept = ["road"], reach = { red.hand = { sheep = 0 } }, within = 3, bots = false }
solution = ["roll", "bank 4 sheep for 1 wood", "road B2@3"]
route = "red"
unaided = true
success = "Built."
mistake = [{ answer = "road B2@3", rule = "wrong-phase", always = true, reply = "Roll first." }]
');
CREATE TABLE students (
            id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            name TEXT NOT NULL, name_key TEXT NOT NULL, device TEXT, knocking TEXT, progress TEXT NOT NULL,
            handed_in TEXT, answer TEXT, game TEXT, seen DOUBLE PRECISION NOT NULL,
            UNIQUE (class_id, name_key), UNIQUE (class_id, device));
INSERT INTO "students" VALUES('8d3b314da75411e1704323b713c0fd69','528dd00dcc2c','Ștefan','ștefan','7ededa8a107600b7972405a1ed40177e',NULL,'',NULL,NULL,'bff074544e46a1e5ea0ae2c6b93242e9',1.7981933802186858654e+09);
INSERT INTO "students" VALUES('8b9e59a6d97a60c5f931d29b9cf0e84e','528dd00dcc2c','Dewi','dewi','633a7a0f227baecdeb2a033bf08cc3d3',NULL,'{"entries":{"belief nine-lose-five seven/how-many caught":[1798193380,true],"quiz 4848 0":[1798193380,true],"quiz 4848 1":[1798193380,true],"quiz 4848 2":[1798193380,true],"quiz 4848 3":[1798193380,true],"quiz 4848 4":[1798193380,true],"quiz 4848 5":[1798193380,true],"quiz 4848 6":[1798193380,true],"quiz 4848 7":[1798193380,true],"quiz 4848 8":[1798193380,false],"quiz 4848 9":[1798193380,false],"score 4848":[1798193380,8],"slip seven how-many":[1798193380,2],"stars production 2":[1798193380,true]},"version":1}',NULL,NULL,'bff074544e46a1e5ea0ae2c6b93242e9',1.79819338023949289325e+09);
INSERT INTO "students" VALUES('4ef1eac34c9eb4a0c7d3b0886f7c8a7f','528dd00dcc2c','Budi','budi',NULL,NULL,'','J5DW-DRXN-9ZSB-XFPH',NULL,NULL,0.0);
CREATE TABLE games (
            code TEXT PRIMARY KEY, class_id TEXT REFERENCES classes (id) ON DELETE CASCADE,
            invitation TEXT UNIQUE, start TEXT NOT NULL, seating TEXT NOT NULL, move_count INTEGER NOT NULL,
            revision INTEGER NOT NULL, changed DOUBLE PRECISION NOT NULL);
INSERT INTO "games" VALUES('bff074544e46a1e5ea0ae2c6b93242e9','528dd00dcc2c',NULL,'{"format": "catan-nb game", "version": 1, "seed": 11, "start": {"rules": {"preset": "standard", "phases": "trade-then-build", "card_timing": "any-time", "player_trades": "restricted", "steal": "must", "win": "own-turn", "points_to_win": 6}, "board": {"hexes": {"A1": "mountains 10", "A2": "pasture 2", "A3": "forest 9", "B1": "fields 12", "B2": "hills 6", "B3": "pasture 4", "B4": "hills 10", "C1": "fields 9", "C2": "forest 11", "C3": "desert", "C4": "forest 3", "C5": "mountains 8", "D1": "forest 8", "D2": "mountains 3", "D3": "fields 4", "D4": "pasture 5", "E1": "hills 5", "E2": "fields 6", "E3": "pasture 11"}, "harbors": {"A1@11": "any", "A2@1": "wheat", "B4@1": "ore", "C5@3": "any", "D4@5": "sheep", "E2@5": "any", "E1@7": "any", "D1@9": "brick", "B1@9": "wood"}}, "robber": "C3", "turn": "blue", "phase": "roll", "resume": null, "free_roads": 0, "discards": {}, "dice": null, "card_played": false, "played_cards": [], "bank": {"brick": 17, "wood": 17, "sheep": 19, "wheat": 16, "ore": 17}, "longest_road": null, "largest_army": null, "winner": null, "deck": ["knight", "knight", "road-building", "knight", "victory-point", "monopoly", "knight", "knight", "year-of-plenty", "victory-point", "knight", "year-of-plenty", "road-building", "victory-point", "knight", "knight", "knight", "knight", "victory-point", "knight", "monopoly", "knight", "victory-point", "knight", "knight"], "rolls": 0, "thefts": 0, "players": [{"color": "blue", "settlements": ["D1@4", "D3@4"], "cities": [], "roads": ["D2@7", "D3@3"], "knights": 0, "road_length": 1, "points": 2, "hand": {"brick": 1, "wood": 1, "ore": 1}, "cards": [], "new_cards": []}, {"color": "white", "settlements": ["B1@4", "C4@4"], "cities": [], "roads": ["B1@5", "C4@3"], "knights": 0, "road_length": 1, "points": 2, "hand": {"brick": 1, "wood": 1, "wheat": 1}, "cards": [], "new_cards": []}, {"color": "orange", "settlements": ["A3@6", "D2@4"], "cities": [], "roads": ["A3@7", "D3@7"], "knights": 0, "road_length": 1, "points": 2, "hand": {"wheat": 2, "ore": 1}, "cards": [], "new_cards": []}]}, "opening": [{"color": "blue", "corner": "D1@4"}, {"color": "white", "corner": "B1@4"}, {"color": "orange", "corner": "D2@4"}], "moves": []}','{"seating": {"names": {"blue": "Dewi", "white": "\u0218tefan"}, "bots": {"orange": "casual"}, "open_hands": false, "seconds": 1200, "seconds_used": 0, "out_of_time": false}, "market": {"offers": [{"number": 1, "color": "blue", "give": [0, 1, 0, 0, 0], "take": [0, 0, 0, 0, 1], "answers": {"white": null}, "counter": false}], "preparing": [], "made": 1}, "manners": {"muted": [], "declined": [], "this_turn": [], "bothered": []}, "clock": {"limit": 1200, "used": 0.03243708610534668, "since": null}, "owners": {"blue": "633a7a0f227baecdeb2a033bf08cc3d3", "white": "7ededa8a107600b7972405a1ed40177e", "orange": ""}, "pause": 0.8, "guided": false, "paused": true, "coached": false, "title": "1", "runner": "", "points": {"blue": 2, "white": 2, "orange": 2}, "dice": "4fc82b26aecb47d2868c4efbe3581732", "over": false, "awaited": [], "winners": []}',20,23,1.79819338028398799898e+09);
INSERT INTO "games" VALUES('494492162a0e21f570544564a5b98284',NULL,NULL,'{"format": "catan-nb game", "version": 1, "seed": 3, "start": {"rules": {"preset": "standard", "phases": "trade-then-build", "card_timing": "any-time", "player_trades": "restricted", "steal": "must", "win": "own-turn", "points_to_win": 10}, "board": {"hexes": {"A1": "forest 5", "A2": "mountains 8", "A3": "fields 4", "B1": "mountains 2", "B2": "forest 10", "B3": "hills 3", "B4": "hills 11", "C1": "desert", "C2": "fields 9", "C3": "hills 11", "C4": "pasture 6", "C5": "pasture 12", "D1": "fields 6", "D2": "mountains 4", "D3": "pasture 5", "D4": "forest 9", "E1": "forest 3", "E2": "fields 8", "E3": "pasture 10"}, "harbors": {"A1@11": "any", "A2@1": "wood", "B4@1": "brick", "C5@3": "any", "D4@5": "sheep", "E2@5": "ore", "E1@7": "any", "D1@9": "wheat", "B1@9": "any"}}, "robber": "C1", "turn": "orange", "phase": "setup", "resume": null, "free_roads": 0, "discards": {}, "dice": null, "card_played": false, "played_cards": [], "bank": {"brick": 19, "wood": 19, "sheep": 19, "wheat": 19, "ore": 19}, "longest_road": null, "largest_army": null, "winner": null, "deck": ["knight", "victory-point", "knight", "road-building", "year-of-plenty", "knight", "victory-point", "victory-point", "knight", "knight", "victory-point", "monopoly", "year-of-plenty", "knight", "knight", "road-building", "victory-point", "monopoly", "knight", "knight", "knight", "knight", "knight", "knight", "knight"], "rolls": 0, "thefts": 0, "players": [{"color": "orange", "settlements": [], "cities": [], "roads": [], "knights": 0, "road_length": 0, "points": 0, "hand": {}, "cards": [], "new_cards": []}, {"color": "blue", "settlements": [], "cities": [], "roads": [], "knights": 0, "road_length": 0, "points": 0, "hand": {}, "cards": [], "new_cards": []}]}, "opening": [{"color": "blue", "dice": [5, 2]}, {"color": "orange", "dice": [6, 1]}, {"color": "blue", "dice": [2, 1]}, {"color": "orange", "dice": [2, 5]}], "moves": []}','{"seating": {"names": {"blue": "Ana"}, "bots": {"orange": "expert"}, "open_hands": false, "seconds": null, "seconds_used": 0, "out_of_time": false}, "market": {"offers": [], "preparing": [], "made": 0}, "manners": {"muted": [], "declined": [], "this_turn": [], "bothered": []}, "clock": {"limit": null, "used": 0, "since": null}, "owners": {}, "pause": 1.1, "guided": false, "paused": false, "coached": true, "title": "", "runner": "", "points": {"orange": 2, "blue": 2}, "dice": "4e07408562bedb8b60ce05c1decfe3ad", "over": false, "awaited": ["blue"], "winners": []}',12,13,1.79819338030272746088e+09);
CREATE TABLE moves (
            game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE, number INTEGER NOT NULL,
            move TEXT NOT NULL, revision INTEGER NOT NULL, PRIMARY KEY (game, number));
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',0,'blue: roll 3 1',2);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',1,'blue: road E1@3',3);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',2,'blue: end',4);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',3,'white: roll 3 6',5);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',4,'white: road C1@3',6);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',5,'white: end',7);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',6,'orange: roll 3 6',8);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',7,'orange: buy knight',9);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',8,'orange: end',10);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',9,'blue: roll 4 6',11);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',10,'blue: end',12);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',11,'white: roll 5 2',13);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',12,'white: robber D3 orange wheat',14);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',13,'white: end',15);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',14,'orange: knight',16);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',15,'orange: robber D4 white wheat',17);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',16,'orange: roll 3 5',18);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',17,'orange: road E2@3',19);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',18,'orange: end',20);
INSERT INTO "moves" VALUES('bff074544e46a1e5ea0ae2c6b93242e9',19,'blue: roll 1 1',21);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',0,'orange: settlement D2@4',2);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',1,'orange: road D2@5',3);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',2,'blue: settlement C2@6',4);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',3,'blue: road C2@5',5);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',4,'blue: settlement C4@6',6);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',5,'blue: road C4@7',7);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',6,'orange: settlement A1@4',8);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',7,'orange: road A2@7',9);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',8,'orange: roll 3 3',10);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',9,'orange: end',11);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',10,'blue: roll 1 5',12);
INSERT INTO "moves" VALUES('494492162a0e21f570544564a5b98284',11,'blue: bank 4 sheep for 1 brick',13);
CREATE TABLE visits (
            device TEXT NOT NULL, game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE,
            seen DOUBLE PRECISION NOT NULL, PRIMARY KEY (device, game));
INSERT INTO "visits" VALUES('5eec0dc419aa8337bf725f026fda9c78','494492162a0e21f570544564a5b98284',1.79819338030326366425e+09);
CREATE TABLE guesses (client TEXT NOT NULL, made DOUBLE PRECISION NOT NULL);
CREATE INDEX games_by_class ON games (class_id);
CREATE INDEX students_by_device ON students (device);
CREATE INDEX visits_by_game ON visits (game);
