export { clientAddress } from './client-address';
export { readBytes } from './read-bytes';
export { isRequestError, RequestError } from './request-error';
export { campaignRoute, gmRoute, publicRoute, type RouteHandler } from './route';
