-- Due work that failed for a cause of its own, such as a damaged row. It is skipped until
-- `retry_at`, and `sprouts health` names it.
CREATE TABLE set_aside (
    kind     TEXT NOT NULL,  -- game (its timer), tournament, search, study or notice
    id       TEXT NOT NULL,  -- for a notice, its number in the outbox
    cause    TEXT NOT NULL,
    retry_at INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;
