// Generated from src/starhex/_server/wire.py by `npm run types`.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Report */
        Report: {
            title: string;
            source: components["schemas"]["Source"];
            answers: string[];
            warnings: string[];
            charts: (components["schemas"]["Spans"] | components["schemas"]["Bars"] | components["schemas"]["Columns"] | components["schemas"]["Lines"] | components["schemas"]["Scatter"] | components["schemas"]["Heat"])[];
            tables: components["schemas"]["Table"][];
            /** @default [] */
            replays: components["schemas"]["Replay"][];
        };
        /**
         * Source
         * @description All that is needed to get a result again.
         */
        Source: {
            bots: string[];
            effort: number | null;
            seed: number;
            games: number;
            packs: string[];
            content: string;
            starhex: string;
        };
        /**
         * Spans
         * @description A row for each label: a dot with its interval, and a tick at what is listed.
         */
        Spans: {
            /** @enum {unknown} */
            kind: "spans";
            title: string;
            axis: components["schemas"]["Axis"];
            marks: components["schemas"]["Mark"][];
        };
        /** Axis */
        Axis: {
            label: string;
            /** @default false */
            is_share: boolean;
        };
        /**
         * Mark
         * @description One figure on a chart.
         */
        Mark: {
            label: string;
            value: number;
            /** @default null */
            low: number | null;
            /** @default null */
            high: number | null;
            /** @default  */
            group: string;
            /** @default null */
            at: number | null;
            /** @default null */
            listed: number | null;
            /** @default false */
            flagged: boolean;
            /** @default  */
            tip: string;
        };
        /**
         * Bars
         * @description A row for each label, with a bar for each group.
         */
        Bars: {
            /** @enum {unknown} */
            kind: "bars";
            title: string;
            axis: components["schemas"]["Axis"];
            marks: components["schemas"]["Mark"][];
        };
        /**
         * Columns
         * @description A histogram, with the groups stacked.
         */
        Columns: {
            /** @enum {unknown} */
            kind: "columns";
            title: string;
            axis: components["schemas"]["Axis"];
            marks: components["schemas"]["Mark"][];
            across: components["schemas"]["Axis"];
        };
        /**
         * Lines
         * @description A line for each group, in the band of its intervals.
         */
        Lines: {
            /** @enum {unknown} */
            kind: "lines";
            title: string;
            axis: components["schemas"]["Axis"];
            marks: components["schemas"]["Mark"][];
            across: components["schemas"]["Axis"];
        };
        /**
         * Scatter
         * @description Labelled dots. `flag` says what is the matter with those that are flagged.
         */
        Scatter: {
            /** @enum {unknown} */
            kind: "scatter";
            title: string;
            axis: components["schemas"]["Axis"];
            marks: components["schemas"]["Mark"][];
            across: components["schemas"]["Axis"];
            flag: string;
        };
        /**
         * Heat
         * @description Groups are rows and labels are columns, in these orders. A cell may be missing.
         */
        Heat: {
            /** @enum {unknown} */
            kind: "heat";
            title: string;
            axis: components["schemas"]["Axis"];
            marks: components["schemas"]["Mark"][];
            rows: string[];
            columns: string[];
            /** @default  */
            down: string;
            /** @default  */
            across: string;
        };
        /** Table */
        Table: {
            title: string;
            headings: string[];
            rows: string[][];
            /** @default  */
            note: string;
            /** @default 1 */
            labels: number;
        };
        /** Replay */
        Replay: {
            id: string;
            description: string;
            number: number;
            seed: number;
            players: {
                [key: string]: string;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Report = components['schemas']['Report'];
export type Source = components['schemas']['Source'];
export type Spans = components['schemas']['Spans'];
export type Axis = components['schemas']['Axis'];
export type Mark = components['schemas']['Mark'];
export type Bars = components['schemas']['Bars'];
export type Columns = components['schemas']['Columns'];
export type Lines = components['schemas']['Lines'];
export type Scatter = components['schemas']['Scatter'];
export type Heat = components['schemas']['Heat'];
export type Table = components['schemas']['Table'];
export type Replay = components['schemas']['Replay'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
