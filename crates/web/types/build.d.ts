/** What web/bundle puts at the top of sw.js. `first` and `rest` are files in the folder `app`. */
declare const BUILD: { app: string; first: string[]; rest: string[] };
