-- Mail that the IMAP server lists and does not hand over. The folder's cursor has passed it. It is
-- tried again until it comes or is deleted, and `sprouts health` names it.
CREATE TABLE unfetched (
    folder   TEXT NOT NULL,  -- as in cursors
    uid      INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    cause    TEXT NOT NULL,
    PRIMARY KEY (folder, uid)
) STRICT, WITHOUT ROWID;
