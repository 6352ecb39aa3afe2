-- CreateTable
CREATE TABLE "Gm" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "loginEpoch" INTEGER NOT NULL DEFAULT 0,
    "canInvite" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Invite" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "forFirstGm" BOOLEAN NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ServerValue" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Attempt" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ruleSet" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "prepRevision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Campaign_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Gm" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PrepRecord" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "deletedAt" DATETIME,
    "fallout" TEXT,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "PrepRecord_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "EarlierVersion" (
    "campaignId" TEXT NOT NULL,
    "recordId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "savedAt" DATETIME NOT NULL,

    PRIMARY KEY ("campaignId", "recordId", "revision"),
    CONSTRAINT "EarlierVersion_campaignId_recordId_fkey" FOREIGN KEY ("campaignId", "recordId") REFERENCES "PrepRecord" ("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Image" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "Image_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GameTable" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "GameTable_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TableDocument" (
    "tableId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "key"),
    CONSTRAINT "TableDocument_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "FrozenValue" (
    "tableId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "hash"),
    CONSTRAINT "FrozenValue_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "UndoStep" (
    "tableId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "commandId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "copies" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL,
    "startsSession" BOOLEAN NOT NULL,
    "isLoad" BOOLEAN NOT NULL DEFAULT false,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("tableId", "position"),
    CONSTRAINT "UndoStep_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "tableId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "commandId" TEXT NOT NULL,
    "bodyHash" TEXT NOT NULL,
    "sessionId" TEXT,
    "fightId" TEXT,
    "events" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("tableId", "revision"),
    CONSTRAINT "LogEntry_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HistoryRow" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "previousId" TEXT,
    "depth" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "liveKey" TEXT,
    "sessionId" TEXT,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "id"),
    CONSTRAINT "HistoryRow_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Save" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "documents" TEXT NOT NULL,
    "savedAt" DATETIME NOT NULL,

    PRIMARY KEY ("tableId", "id"),
    CONSTRAINT "Save_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SaveSlot" (
    "tableId" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "saveId" TEXT,
    "earlierId" TEXT,

    PRIMARY KEY ("tableId", "slot"),
    CONSTRAINT "SaveSlot_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SaveRequest" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "id"),
    CONSTRAINT "SaveRequest_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Screen" (
    "campaignId" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "code" TEXT,
    "codeExpiresAt" DATETIME,
    "showing" TEXT NOT NULL,
    "view" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Screen_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Gm_nameKey_key" ON "Gm"("nameKey");

-- CreateIndex
CREATE INDEX "Campaign_ownerId_idx" ON "Campaign"("ownerId");

-- CreateIndex
CREATE INDEX "PrepRecord_campaignId_revision_idx" ON "PrepRecord"("campaignId", "revision");

-- CreateIndex
CREATE INDEX "GameTable_campaignId_idx" ON "GameTable"("campaignId");

-- CreateIndex
CREATE INDEX "UndoStep_tableId_undone_position_idx" ON "UndoStep"("tableId", "undone", "position");

-- CreateIndex
CREATE INDEX "LogEntry_tableId_sessionId_revision_idx" ON "LogEntry"("tableId", "sessionId", "revision");

-- CreateIndex
CREATE INDEX "LogEntry_tableId_fightId_revision_idx" ON "LogEntry"("tableId", "fightId", "revision");

-- CreateIndex
CREATE UNIQUE INDEX "LogEntry_tableId_commandId_key" ON "LogEntry"("tableId", "commandId");

-- CreateIndex
CREATE INDEX "HistoryRow_tableId_topic_idx" ON "HistoryRow"("tableId", "topic");

-- CreateIndex
CREATE INDEX "HistoryRow_tableId_kind_depth_idx" ON "HistoryRow"("tableId", "kind", "depth");

-- CreateIndex
CREATE INDEX "HistoryRow_tableId_sessionId_depth_idx" ON "HistoryRow"("tableId", "sessionId", "depth");

-- CreateIndex
CREATE UNIQUE INDEX "HistoryRow_tableId_liveKey_key" ON "HistoryRow"("tableId", "liveKey");

-- CreateIndex
CREATE UNIQUE INDEX "Screen_token_key" ON "Screen"("token");

-- CreateIndex
CREATE UNIQUE INDEX "Screen_code_key" ON "Screen"("code");
