-- CreateTable
CREATE TABLE "Gm" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "loginEpoch" INTEGER NOT NULL DEFAULT 0,
    "canInvite" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Gm_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invite" (
    "tokenHash" TEXT NOT NULL,
    "forFirstGm" BOOLEAN NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invite_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "ServerValue" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "ServerValue_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "key" TEXT NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ruleSet" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "prepRevision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PrepRecord" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "deletedAt" TIMESTAMP(3),
    "fallout" TEXT,

    CONSTRAINT "PrepRecord_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "EarlierVersion" (
    "campaignId" TEXT NOT NULL,
    "recordId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "savedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "EarlierVersion_pkey" PRIMARY KEY ("campaignId","recordId","revision")
);

-- CreateTable
CREATE TABLE "Image" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Image_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "GameTable" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GameTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TableDocument" (
    "tableId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "TableDocument_pkey" PRIMARY KEY ("tableId","key")
);

-- CreateTable
CREATE TABLE "FrozenValue" (
    "tableId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "FrozenValue_pkey" PRIMARY KEY ("tableId","hash")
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
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "UndoStep_pkey" PRIMARY KEY ("tableId","position")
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
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LogEntry_pkey" PRIMARY KEY ("tableId","revision")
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

    CONSTRAINT "HistoryRow_pkey" PRIMARY KEY ("tableId","id")
);

-- CreateTable
CREATE TABLE "Save" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "documents" TEXT NOT NULL,
    "savedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Save_pkey" PRIMARY KEY ("tableId","id")
);

-- CreateTable
CREATE TABLE "SaveSlot" (
    "tableId" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "saveId" TEXT,
    "earlierId" TEXT,

    CONSTRAINT "SaveSlot_pkey" PRIMARY KEY ("tableId","slot")
);

-- CreateTable
CREATE TABLE "SaveRequest" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,

    CONSTRAINT "SaveRequest_pkey" PRIMARY KEY ("tableId","id")
);

-- CreateTable
CREATE TABLE "Screen" (
    "campaignId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "code" TEXT,
    "codeExpiresAt" TIMESTAMP(3),
    "showing" TEXT NOT NULL,
    "view" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Screen_pkey" PRIMARY KEY ("campaignId")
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

-- AddForeignKey
ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Gm"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PrepRecord" ADD CONSTRAINT "PrepRecord_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EarlierVersion" ADD CONSTRAINT "EarlierVersion_campaignId_recordId_fkey" FOREIGN KEY ("campaignId", "recordId") REFERENCES "PrepRecord"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Image" ADD CONSTRAINT "Image_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameTable" ADD CONSTRAINT "GameTable_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableDocument" ADD CONSTRAINT "TableDocument_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FrozenValue" ADD CONSTRAINT "FrozenValue_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UndoStep" ADD CONSTRAINT "UndoStep_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LogEntry" ADD CONSTRAINT "LogEntry_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HistoryRow" ADD CONSTRAINT "HistoryRow_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Save" ADD CONSTRAINT "Save_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SaveSlot" ADD CONSTRAINT "SaveSlot_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SaveRequest" ADD CONSTRAINT "SaveRequest_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Screen" ADD CONSTRAINT "Screen_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
