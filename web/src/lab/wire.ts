// Generated from src/starhex/_server/wire.py by `npm run types`.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Menu */
        Menu: {
            packs: components["schemas"]["PackMenu"][];
            warnings: string[];
        };
        /**
         * PackMenu
         * @description What one pack offers.
         */
        PackMenu: {
            id: string;
            name: string;
            game: string;
            scenarios: components["schemas"]["Staging"][];
            ships: components["schemas"]["Named"][];
            things: components["schemas"]["Named"][];
            rules: components["schemas"]["Named"][];
        };
        /** Staging */
        Staging: {
            id: string;
            name: string;
            sides: components["schemas"]["Side"][];
        };
        /** Side */
        Side: {
            id: string;
            name: string;
            /** @enum {unknown} */
            edge: "east" | "west";
            ships: components["schemas"]["Entrant"][];
            /** @default line */
            placement: string;
            /**
             * @default chosen
             * @enum {unknown}
             */
            crews: "chosen" | "rolled";
            /** @default null */
            budget: number | null;
        };
        /** Entrant */
        Entrant: {
            ship: string;
            /** @default  */
            name: string;
            /** @default null */
            skill: number | null;
            /** @default [] */
            crew: {
                [key: string]: number;
            }[];
            /** @default  */
            crewed_by: string;
            /** @default null */
            at: [
                number,
                number
            ] | null;
            /** @default null */
            facing: ("E" | "NE" | "NW" | "SE" | "SW" | "W") | null;
        };
        /** Named */
        Named: {
            id: string;
            name: string;
            /** @default  */
            kind: string;
        };
        /** Knob */
        Knob: {
            path: string;
            group: string;
            label: string;
            value: number;
        };
        /** JobView */
        JobView: {
            job: components["schemas"]["Job"];
            report: components["schemas"]["Report"] | null;
            source: string;
        };
        /** Job */
        Job: {
            id: string;
            inquiry: (components["schemas"]["Sim"] | components["schemas"]["Sweep"] | components["schemas"]["Price"] | components["schemas"]["Audit"] | components["schemas"]["Fair"]) | null;
            began: string;
            /** @enum {unknown} */
            state: "failed" | "finished" | "queued" | "running" | "stopped";
            progress: components["schemas"]["Progress"];
            /** @default  */
            error: string;
        };
        /** Sim */
        Sim: {
            /** @enum {unknown} */
            study: "sim";
            /**
             * @default [
             *       "cadet"
             *     ]
             */
            bots: string[];
            /** @default null */
            effort: number | null;
            /** @default null */
            seed: number | null;
            /** @default null */
            games: number | null;
            /** @default null */
            precision: number | null;
            scenario: string;
        };
        /** Sweep */
        Sweep: {
            /** @enum {unknown} */
            study: "sweep";
            /**
             * @default [
             *       "cadet"
             *     ]
             */
            bots: string[];
            /** @default null */
            effort: number | null;
            /** @default null */
            seed: number | null;
            /** @default null */
            games: number | null;
            /** @default null */
            precision: number | null;
            scenario: string;
            /** @default [] */
            vary: string[];
            /** @default [] */
            forces: string[];
            /** @default  */
            side: string;
            /** @default null */
            points: number | null;
        };
        /** Price */
        Price: {
            /** @enum {unknown} */
            study: "price";
            /**
             * @default [
             *       "cadet"
             *     ]
             */
            bots: string[];
            /** @default null */
            effort: number | null;
            /** @default null */
            seed: number | null;
            /** @default null */
            games: number | null;
            /** @default null */
            precision: number | null;
            things: string[];
            /** @default  */
            pack: string;
            /** @default  */
            on: string;
            /** @default [] */
            against: string[];
            /** @default [] */
            rules: string[];
            /** @default null */
            ships: number | null;
        };
        /** Audit */
        Audit: {
            /** @enum {unknown} */
            study: "audit";
            /**
             * @default [
             *       "cadet"
             *     ]
             */
            bots: string[];
            /** @default null */
            effort: number | null;
            /** @default null */
            seed: number | null;
            /** @default null */
            games: number | null;
            pack: string;
            /** @default [] */
            only: string[];
            /** @default [] */
            rules: string[];
            /** @default null */
            ships: number | null;
        };
        /**
         * Fair
         * @description The designer's question, about a design that need not be saved.
         */
        Fair: {
            /** @enum {unknown} */
            study: "fair";
            /**
             * @default [
             *       "cadet"
             *     ]
             */
            bots: string[];
            /** @default null */
            effort: number | null;
            /** @default null */
            seed: number | null;
            /** @default null */
            games: number | null;
            /** @default null */
            precision: number | null;
            work: components["schemas"]["Work"];
        };
        /** Work */
        Work: {
            game: string;
            shelf: string;
            table: {
                [key: string]: unknown;
            };
            /** @default  */
            id: string;
            /** @default  */
            revision: string;
        };
        /** Progress */
        Progress: {
            title: string;
            /** @default 0 */
            played: number;
            /** @default 0 */
            planned: number;
            /** @default null */
            seconds_left: number | null;
            /** @default  */
            answer: string;
            /** @default false */
            is_finished: boolean;
        };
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
export type Menu = components['schemas']['Menu'];
export type PackMenu = components['schemas']['PackMenu'];
export type Staging = components['schemas']['Staging'];
export type Side = components['schemas']['Side'];
export type Entrant = components['schemas']['Entrant'];
export type Named = components['schemas']['Named'];
export type Knob = components['schemas']['Knob'];
export type JobView = components['schemas']['JobView'];
export type Job = components['schemas']['Job'];
export type Sim = components['schemas']['Sim'];
export type Sweep = components['schemas']['Sweep'];
export type Price = components['schemas']['Price'];
export type Audit = components['schemas']['Audit'];
export type Fair = components['schemas']['Fair'];
export type Work = components['schemas']['Work'];
export type Progress = components['schemas']['Progress'];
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
