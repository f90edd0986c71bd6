-- A version-1 practice history. Every later release must open it, so never regenerate it.
PRAGMA application_id = 1148338795;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attempts (
    exercise_id INTEGER NOT NULL REFERENCES exercises,
    number INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (exercise_id, number)
);
INSERT INTO "attempts" VALUES(1,1,'{"at":1799136000.0,"responses":{"net":"306","gross":"2142"},"marks":{"net":{"status":"correct","points":1.0,"out_of":1.0,"mistake":null,"feedback":"","read_as":"306"},"gross":{"status":"correct","points":1.0,"out_of":1.0,"mistake":null,"feedback":"","read_as":"2142"}},"hints":0}');
INSERT INTO "attempts" VALUES(2,1,'{"at":1799222400.0,"responses":{"net":"22","gross":"1"},"marks":{"net":{"status":"wrong","points":0.0,"out_of":1.0,"mistake":"added-instead","feedback":"Price and count are multiplied, not added.","read_as":"22"},"gross":{"status":"wrong","points":0.0,"out_of":1.0,"mistake":null,"feedback":"","read_as":"1"}},"hints":0}');
INSERT INTO "attempts" VALUES(4,1,'{"at":1799222700.0,"responses":{"gross":"D"},"marks":{"gross":{"status":"correct","points":1.0,"out_of":1.0,"mistake":null,"feedback":"","read_as":"\\text{D}"}},"hints":0}');
CREATE TABLE days (
    day TEXT PRIMARY KEY,
    questions INTEGER NOT NULL,
    score REAL NOT NULL,
    mastery TEXT NOT NULL
);
INSERT INTO "days" VALUES('2027-01-05',1,1.0,'{"shop/bill":0.5}');
INSERT INTO "days" VALUES('2027-01-06',2,1.0,'{"shop/bill":0.7}');
CREATE TABLE exercises (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    template TEXT NOT NULL,
    topic TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    source_id INTEGER NOT NULL REFERENCES sources,
    purpose TEXT NOT NULL,
    set_at REAL NOT NULL,
    hints INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    score REAL,
    mock_id INTEGER REFERENCES mocks ON DELETE CASCADE,
    position INTEGER,
    flagged INTEGER NOT NULL DEFAULT 0,
    draft TEXT NOT NULL DEFAULT '{}',
    variant TEXT NOT NULL
);
INSERT INTO "exercises" VALUES(1,'shop/bill','shop','ccd5153f41d7cd65',1,'{"reason":"chosen","topics":["shop"]}',1799136000.0,0,0,1.0,NULL,NULL,0,'{}','{"template":"shop/bill","title":"A bill with tax","seed":160215742132725,"fingerprint":"ccd5153f41d7cd65","stem":"A shop sells 9 pens at 34 each. Tax multiplies a bill by 7.","parts":[{"name":"net","ask":"Find the bill before tax.","instruction":"Answer to three significant figures.","rules":{"kind":"number"},"key":"306","exact":"306","shown":"$306$","marks":1.0,"wrong":[{"mistake":"added-instead","typed":"43","exact":"43","shown":"$43$"}]},{"name":"gross","ask":"Find the bill after tax.","instruction":"Answer to three significant figures.","rules":{"kind":"number"},"key":"2142","exact":"2142","shown":"$2142$","marks":1.0,"wrong":[{"mistake":"added-instead","typed":"301","exact":"301","shown":"$301$"}]}],"steps":[{"title":"Plan","text":"Multiply price by count."},{"title":"Before tax","text":"That gives $306$."},{"title":"After tax","text":"Seven times that is $2142$."}],"mistakes":[{"name":"added-instead","say":"Price and count are multiplied, not added."}],"values":{"price":"34","count":"9"}}');
INSERT INTO "exercises" VALUES(2,'shop/bill','shop','9fe7d4ec14af8cf8',1,'{"reason":"chosen","topics":["shop"]}',1799222400.0,1,0,0.0,NULL,NULL,0,'{}','{"template":"shop/bill","title":"A bill with tax","seed":225820135221983,"fingerprint":"9fe7d4ec14af8cf8","stem":"A shop sells 5 pens at 17 each. Tax multiplies a bill by 7.","parts":[{"name":"net","ask":"Find the bill before tax.","instruction":"Answer to three significant figures.","rules":{"kind":"number"},"key":"85","exact":"85","shown":"$85$","marks":1.0,"wrong":[{"mistake":"added-instead","typed":"22","exact":"22","shown":"$22$"}]},{"name":"gross","ask":"Find the bill after tax.","instruction":"Answer to three significant figures.","rules":{"kind":"number"},"key":"595","exact":"595","shown":"$595$","marks":1.0,"wrong":[{"mistake":"added-instead","typed":"154","exact":"154","shown":"$154$"}]}],"steps":[{"title":"Plan","text":"Multiply price by count."},{"title":"Before tax","text":"That gives $85$."},{"title":"After tax","text":"Seven times that is $595$."}],"mistakes":[{"name":"added-instead","say":"Price and count are multiplied, not added."}],"values":{"price":"17","count":"5"}}');
INSERT INTO "exercises" VALUES(3,'shop/bill','shop','f72ef0c2c6baf068',1,'{"reason":"chosen","topics":["shop"]}',1799222400.0,0,0,NULL,NULL,NULL,0,'{}','{"template":"shop/bill","title":"A bill with tax","seed":17762970155972,"fingerprint":"f72ef0c2c6baf068","stem":"A shop sells 9 pens at 82 each. Tax multiplies a bill by 7.","parts":[{"name":"net","ask":"Find the bill before tax.","instruction":"Answer to three significant figures.","rules":{"kind":"number"},"key":"738","exact":"738","shown":"$738$","marks":1.0,"wrong":[{"mistake":"added-instead","typed":"91","exact":"91","shown":"$91$"}]},{"name":"gross","ask":"Find the bill after tax.","instruction":"Answer to three significant figures.","rules":{"kind":"number"},"key":"5166","exact":"5166","shown":"$5166$","marks":1.0,"wrong":[{"mistake":"added-instead","typed":"637","exact":"637","shown":"$637$"}]}],"steps":[{"title":"Plan","text":"Multiply price by count."},{"title":"Before tax","text":"That gives $738$."},{"title":"After tax","text":"Seven times that is $5166$."}],"mistakes":[{"name":"added-instead","say":"Price and count are multiplied, not added."}],"values":{"price":"82","count":"9"}}');
INSERT INTO "exercises" VALUES(4,'shop/bill','shop','b39f362906da214f',1,'{"reason":"mock"}',1799222400.0,0,1,1.0,1,1,1,'{"gross":"D"}','{"template":"shop/bill","title":"A bill with tax","seed":214192146929019,"fingerprint":"b39f362906da214f","stem":"A shop sells 4 pens at 66 each. Tax multiplies a bill by 7.","parts":[{"name":"gross","ask":"Find the bill after tax.","instruction":"","rules":{"kind":"choice","option_count":5},"key":"D","exact":"D","shown":"(D) $1848$","marks":1.0,"options":[{"text":"$412$"},{"text":"$482$"},{"text":"$490$","mistakes":["added-instead"]},{"text":"$1848$"},{"text":"$2049$"}],"wrong":[{"mistake":"added-instead","typed":"C","exact":"C","shown":"(C) $490$"}]}],"steps":[{"title":"Plan","text":"Multiply price by count."},{"title":"Before tax","text":"That gives $264$."},{"title":"After tax","text":"Seven times that is $1848$."}],"mistakes":[{"name":"added-instead","say":"Price and count are multiplied, not added."}],"values":{"price":"66","count":"4"}}');
INSERT INTO "exercises" VALUES(5,'shop/till','shop','9d0de7c529a20020',1,'{"reason":"mock"}',1799222400.0,0,1,NULL,1,2,0,'{}','{"template":"shop/till","title":"A bill with tax","seed":132926873393315,"fingerprint":"9d0de7c529a20020","stem":"A shop sells 7 pens at 31 each. Tax multiplies a bill by 7.","parts":[{"name":"gross","ask":"Find the bill after tax.","instruction":"","rules":{"kind":"choice","option_count":5},"key":"C","exact":"C","shown":"(C) $1519$","marks":1.0,"options":[{"text":"$266$","mistakes":["added-instead"]},{"text":"$1178$"},{"text":"$1519$"},{"text":"$1718$"},{"text":"$2120$"}],"wrong":[{"mistake":"added-instead","typed":"A","exact":"A","shown":"(A) $266$"}]}],"steps":[{"title":"Plan","text":"Multiply price by count."},{"title":"Before tax","text":"That gives $217$."},{"title":"After tax","text":"Seven times that is $1519$."}],"mistakes":[{"name":"added-instead","say":"Price and count are multiplied, not added."}],"values":{"price":"31","count":"7"}}');
CREATE TABLE mistakes (
    template TEXT NOT NULL,
    name TEXT NOT NULL,
    common INTEGER NOT NULL,
    count INTEGER NOT NULL,
    last_at REAL NOT NULL,
    title TEXT NOT NULL,
    label TEXT NOT NULL,
    say TEXT NOT NULL,
    PRIMARY KEY (template, name)
);
INSERT INTO "mistakes" VALUES('shop/bill','added-instead',0,1,1799222400.0,'A bill with tax','Added instead','Price and count are multiplied, not added.');
CREATE TABLE mocks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exam TEXT NOT NULL,
    questions INTEGER NOT NULL,
    started_at REAL NOT NULL,
    deadline REAL NOT NULL,
    handed_in_at REAL,
    score REAL
);
INSERT INTO "mocks" VALUES(1,'SRM',2,1799222400.0,1799235000.0,1799222700.0,1.0);
CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), settings TEXT NOT NULL);
INSERT INTO "settings" VALUES(1,'{"exam":"SRM","options":false,"folders":[]}');
CREATE TABLE skills (template TEXT PRIMARY KEY, skill TEXT NOT NULL, card TEXT NOT NULL);
INSERT INTO "skills" VALUES('shop/bill','{"seen":3,"scores":[1.0,0.0,1.0],"due":1799309100.0}','{"card_id": 0, "state": 2, "step": null, "stability": 0.6228007531723337, "difficulty": 7.382336607835277, "due": "2027-01-07T08:05:00+00:00", "last_review": "2027-01-06T08:05:00+00:00"}');
CREATE TABLE sources (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, source TEXT NOT NULL);
INSERT INTO "sources" VALUES(1,'9d31ca27ce33cde08909049eae05a3e58c4c0f76d3644b0ca85ffe7641293945','title: A bill with tax
exams: [SRM, MAS-I]
difficulty: 1

draw:
  price: integers(11, 99)
  count: integers(3, 9)

steps:
  net: price * count
  gross: net * 7

question: |
  A shop sells << count >> pens at << price >> each. Tax multiplies a bill by 7.

parts:
  net:
    ask: Find the bill before tax.
    answer: net
  gross:
    ask: Find the bill after tax.
    answer: gross

mistakes:
  added-instead:
    instead:
      net: price + count
    say: Price and count are multiplied, not added.

solution:
  - Plan: Multiply price by count.
  - Before tax: That gives $<< net >>$.
  - After tax: Seven times that is $<< gross >>$.
');
CREATE INDEX exercises_by_template ON exercises (template);
CREATE INDEX exercises_missed ON exercises (id) WHERE score < 1;
CREATE UNIQUE INDEX exercises_by_mock ON exercises (mock_id, position);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('exercises',5);
INSERT INTO "sqlite_sequence" VALUES('mocks',1);
COMMIT;
