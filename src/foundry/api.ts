export type BmdApi = object;
