/** What the bundler puts at the top of sw.js. `first` and `rest` are files in the folder `app`. */
declare const BUILD: { app: string; routes: string[]; first: string[]; rest: string[] };
