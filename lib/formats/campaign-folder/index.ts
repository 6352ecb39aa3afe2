export { FolderError } from './folder-error';
export { readManifest } from './manifest';
export { MANIFEST } from './paths';
export { readCampaignFolder } from './read-campaign-folder';
