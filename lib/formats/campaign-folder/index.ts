export { FolderError } from './folder-error';
export { MANIFEST, readManifest } from './manifest';
export { readCampaignFolder } from './read-campaign-folder';
