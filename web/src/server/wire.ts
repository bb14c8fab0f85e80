// Generated from src/starhex/_server/wire.py by `npm run types`.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Home */
        Home: {
            games: components["schemas"]["Pick"][];
            scenarios: components["schemas"]["Offered"][];
            battles: components["schemas"]["Listed"][];
            bots: components["schemas"]["Pick"][];
            warnings: string[];
        };
        /** Pick */
        Pick: {
            id: string;
            name: string;
            description: string;
        };
        /** Offered */
        Offered: {
            id: string;
            pack: string;
            scenario: components["schemas"]["Scenario"];
            muster: components["schemas"]["Muster"];
        };
        /** Scenario */
        Scenario: {
            name: string;
            sides: components["schemas"]["Side"][];
            /** @default  */
            game: string;
            /** @default  */
            briefing: string;
            /** @default 100 */
            rank: number;
            /** @default 44 */
            columns: number;
            /** @default 34 */
            rows: number;
            /** @default 30 */
            turns: number;
            /** @default {} */
            options: {
                [key: string]: unknown;
            };
            /** @default [] */
            terrain: components["schemas"]["Feature"][];
            /** @default null */
            lesson: components["schemas"]["Lesson"] | null;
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
        /**
         * Feature
         * @description A patch of terrain. A later one lies over an earlier.
         */
        Feature: {
            kind: string;
            at: [
                number,
                number
            ];
            /** @default 0 */
            radius: number;
        };
        /**
         * Lesson
         * @description It is for whoever plays the first side.
         */
        Lesson: {
            cards: components["schemas"]["Tip"][];
            /** @default  */
            next: string;
        };
        /**
         * Tip
         * @description One of the coach's cards. With neither `when` nor `after`, it opens its turn.
         */
        Tip: {
            text: string;
            /** @default  */
            topic: string;
            /** @default  */
            rule: string;
            /** @default  */
            when: string;
            /** @default  */
            after: string;
            /** @default 1 */
            turn: number;
        };
        /**
         * Muster
         * @description A game's verdict on a scenario that is being set up.
         */
        Muster: {
            forces: components["schemas"]["Force"][];
            hulls: components["schemas"]["Hull"][];
            switches: components["schemas"]["Switch"][];
            skill_range: [
                number,
                number
            ];
            problems: components["schemas"]["Problem"][];
            /** @default [] */
            named_crews: components["schemas"]["Pick"][];
            /** @default [] */
            packs: components["schemas"]["Pick"][];
        };
        /**
         * Force
         * @description A side's ships with their points, and what the set-up page may change about it.
         */
        Force: {
            ships: components["schemas"]["Enlisted"][];
            points: number;
            hulls: string[];
            placements: components["schemas"]["Pick"][];
            /** @default 200 */
            most_ships: number;
            /** @default false */
            automatic: boolean;
            /** @default true */
            may_roll_crews: boolean;
        };
        /** Enlisted */
        Enlisted: {
            hull: string;
            name: string;
            points: number;
            crew: components["schemas"]["Seat"][];
        };
        /** Seat */
        Seat: {
            name: string;
            skills: {
                [key: string]: number;
            };
        };
        /**
         * Hull
         * @description A ship that can be added to a force.
         */
        Hull: {
            id: string;
            name: string;
            description: string;
            points: number;
            art: components["schemas"]["Art"];
            pack: string;
            /** @default false */
            illegal: boolean;
        };
        /**
         * Art
         * @description SVG path data in a box from -50 to 50, nose to the east.
         */
        Art: {
            hull: string;
            /** @default  */
            trim: string;
            /** @default 100 */
            size: number;
        };
        /** Switch */
        Switch: {
            id: string;
            name: string;
            description: string;
            rule: string;
            on: boolean;
        };
        /** Problem */
        Problem: {
            where: string;
            message: string;
            /** @default [] */
            route: (string | number)[];
        };
        /** Listed */
        Listed: {
            id: string;
            name: string;
            turn: number;
            players: {
                [key: string]: string;
            };
            outcome: components["schemas"]["Outcome"] | null;
            updated: string;
            /** @default Turn */
            turn_name: string;
            /** @default [] */
            guests: string[];
            /** @default  */
            campaign: string;
        };
        /** Outcome */
        Outcome: {
            winner: string | null;
            reason: string;
            turns: number;
            /** @default  */
            rule: string;
        };
        /** NewBattle */
        NewBattle: {
            scenario: components["schemas"]["Scenario"];
            players: {
                [key: string]: string;
            };
            /** @default null */
            seed: number | null;
        };
        /** Created */
        Created: {
            id: string;
        };
        /** PlanRequest */
        PlanRequest: {
            question: string;
            steps: string[];
            /** @default false */
            onward: boolean;
        };
        /**
         * Plan
         * @description A move as far as it has been plotted. Nothing in it has happened yet.
         */
        Plan: {
            trail: components["schemas"]["Pose"][];
            cost: number;
            points: number;
            warning: string;
            finish: string[] | null;
            steps: components["schemas"]["Offer"][];
            outlook: string[];
            overlays: components["schemas"]["Overlay"][];
            waypoints: components["schemas"]["Waypoint"][];
            /** @default null */
            altitude: number | null;
            /** @default [] */
            caught: string[];
            /** @default [] */
            reminders: string[];
        };
        /** Pose */
        Pose: [
            components["schemas"]["Hex"],
            number
        ];
        /**
         * Hex
         * @description Axial coordinates: q grows to the east, r to the south-east.
         */
        Hex: [
            number,
            number
        ];
        /**
         * Offer
         * @description An option as it is shown.
         */
        Offer: {
            id: string;
            label: string;
            /** @enum {unknown} */
            kind: "choice" | "hex" | "path" | "piece" | "text";
            /** @default null */
            unit: string | null;
            /** @default null */
            piece: string | null;
            /** @default null */
            hex: components["schemas"]["Hex"] | null;
            /** @default null */
            facing: number | null;
            /** @default null */
            preview: components["schemas"]["Preview"] | null;
            /** @default  */
            group: string;
        };
        /**
         * Preview
         * @description What an option is likely to do. Chances are reduced fractions.
         */
        Preview: {
            summary: string;
            /** @default null */
            chance: string | null;
            /** @default  */
            chance_of: string;
            /** @default [] */
            modifiers: components["schemas"]["Modifier"][];
            /** @default {} */
            spread: {
                [key: string]: string;
            };
            /** @default null */
            average: number | null;
            /** @default [] */
            results: components["schemas"]["Likelihood"][];
            /** @default [] */
            against: components["schemas"]["Modifier"][];
            /** @default  */
            warning: string;
            /** @default [] */
            overlays: components["schemas"]["Overlay"][];
            /** @default [] */
            caught: string[];
        };
        /**
         * Modifier
         * @description A number and its reason. One list feeds the roll, the odds and the log.
         */
        Modifier: {
            label: string;
            value: number;
            rule: string;
        };
        /** Likelihood */
        Likelihood: {
            label: string;
            chance: string;
        };
        /** Overlay */
        Overlay: {
            label: string;
            kind: ("beam" | "extreme" | "far" | "field" | "goal" | "middle" | "near" | "reach" | "sky") | ("air" | "barrage" | "haze" | "planet" | "rubble" | "smoke" | "wall");
            hexes: components["schemas"]["Hex"][];
            /** @default 0 */
            radius: number;
            /** @default null */
            side: string | null;
        };
        /**
         * Waypoint
         * @description One step in a tree of paths. A move can end at any whose ending is not "through".
         */
        Waypoint: [
            number,
            string,
            components["schemas"]["Hex"],
            number,
            number,
            "danger" | "gamble" | "sure" | "through",
            string
        ];
        /**
         * Layer
         * @description Something that can be shown about a piece: its reach, or a weapon's arcs and ranges.
         */
        Layer: {
            label: string;
            overlays: components["schemas"]["Overlay"][];
            /** @default [] */
            notes: string[];
        };
        /** Rulebook */
        Rulebook: {
            pack: string;
            name: string;
            preface: string;
            rules: components["schemas"]["Rule"][];
        };
        /** Rule */
        Rule: {
            id: string;
            name: string;
            html: string;
        };
        /**
         * Found
         * @description A rule that a search has found.
         */
        Found: {
            id: string;
            name: string;
            book: string;
            snippet: string[];
        };
        /**
         * Refusal
         * @description The body of every HTTP error, and the reply to a command that changed nothing.
         */
        Refusal: {
            /** @enum {unknown} */
            type: "refusal";
            message: string;
        };
        /** Deleted */
        Deleted: {
            kept: string;
        };
        /** Text */
        Text: {
            text: string;
        };
        /** Answer */
        Answer: {
            /** @enum {unknown} */
            type: "answer";
            question: string;
            answer: string;
        };
        /** SetOrder */
        SetOrder: {
            /** @enum {unknown} */
            type: "order";
            side: string;
            order: string;
            on: boolean;
        };
        /** Undo */
        Undo: {
            /** @enum {unknown} */
            type: "undo";
            /** @default null */
            question: string | null;
        };
        /** ProposeRewind */
        ProposeRewind: {
            /** @enum {unknown} */
            type: "propose-rewind";
            question: string;
        };
        /**
         * Vote
         * @description One vote against ends the proposal. Whoever made it withdraws it so.
         */
        Vote: {
            /** @enum {unknown} */
            type: "vote";
            proposal: string;
            agree: boolean;
        };
        /** HandOver */
        HandOver: {
            /** @enum {unknown} */
            type: "hand-over";
            side: string;
            ships: string[];
            player: string;
        };
        /**
         * StandIn
         * @description From the guest herself, the host or the referee.
         */
        StandIn: {
            /** @enum {unknown} */
            type: "stand-in";
            guest: string;
            player: string;
        };
        /**
         * RunSide
         * @description From the referee, for a side that no player has.
         */
        RunSide: {
            /** @enum {unknown} */
            type: "run-side";
            side: string;
            player: string;
        };
        /**
         * CarryOn
         * @description The screen has shown all that has happened, so a bot that is `paused` may answer.
         */
        CarryOn: {
            /** @enum {unknown} */
            type: "carry-on";
        };
        /**
         * Intervene
         * @description From the referee: one of the forms of `GET /interventions`, filled in.
         */
        Intervene: {
            /** @enum {unknown} */
            type: "intervene";
            made: number;
            form: string;
            /** @default  */
            piece: string;
            /** @default {} */
            values: {
                [key: string]: boolean | number | string;
            };
        };
        /**
         * TakeSeat
         * @description Asks for one of the update's `views`. Where there is a cover, nothing else brings it.
         */
        TakeSeat: {
            /** @enum {unknown} */
            type: "take-seat";
            side: string;
        };
        /** AskHint */
        AskHint: {
            /** @enum {unknown} */
            type: "ask-hint";
            question: string;
        };
        /** Say */
        Say: {
            /** @enum {unknown} */
            type: "say";
            text: string;
            to: string;
        };
        /** Ping */
        Ping: {
            /** @enum {unknown} */
            type: "ping";
            at: components["schemas"]["Hex"];
            to: string;
        };
        /**
         * Update
         * @description Sent on connecting and after each change, once the change is on disk.
         */
        Update: {
            /** @enum {unknown} */
            type: "update";
            chart: components["schemas"]["Chart"];
            /** @enum {unknown} */
            role: "player" | "referee" | "spectator";
            players: {
                [key: string]: string;
            };
            plays: string[];
            stand_ins: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            thinking: components["schemas"]["Thinking"] | null;
            paused: boolean;
            side: string;
            views: string[];
            pass_to: string | null;
            keep: number;
            moments: components["schemas"]["Moment"][];
            decisions: components["schemas"]["Ask"][];
            also_asked: string[];
            waiting_for: components["schemas"]["Awaited"][];
            orders: components["schemas"]["Order"][];
            can_undo: boolean;
            undoes: string | null;
            landmarks: components["schemas"]["Landmark"][];
            rewind: components["schemas"]["Proposed"] | null;
            outcome: components["schemas"]["Outcome"] | null;
            coaching?: components["schemas"]["Coaching"];
        };
        /**
         * Chart
         * @description What stays the same all battle.
         */
        Chart: {
            name: string;
            briefing: string;
            columns: number;
            rows: number;
            turns: number;
            sides: components["schemas"]["Banner"][];
            art: {
                [key: string]: components["schemas"]["Art"];
            };
            terrain: components["schemas"]["Overlay"][];
            turn_name: string;
            secrets: boolean;
            /** @default 0 */
            range_per_level: number;
        };
        /** Banner */
        Banner: {
            id: string;
            name: string;
        };
        /** Thinking */
        Thinking: {
            bot: string;
            unit: string | null;
        };
        /**
         * Moment
         * @description One frame of a replay. Its scene holds only the pieces and sheets that changed.
         */
        Moment: {
            scene: components["schemas"]["Scene"];
            gone: string[];
            lines: components["schemas"]["Line"][];
            forgotten: string[];
        };
        /**
         * Scene
         * @description The table at one moment.
         */
        Scene: {
            turn: number;
            phase: string;
            pieces: components["schemas"]["Piece"][];
            sheets: components["schemas"]["RecordSheet"][];
            /** @default [] */
            overlays: components["schemas"]["Overlay"][];
            /** @default [] */
            cards: components["schemas"]["Card"][];
            /** @default [] */
            queue: string[];
        };
        /** Piece */
        Piece: {
            id: string;
            /** @enum {unknown} */
            kind: "marker" | "ordnance" | "ship" | "terrain";
            name: string;
            at: components["schemas"]["Hex"];
            facing: number;
            art: string;
            /** @default null */
            side: string | null;
            /** @default  */
            note: string;
            /** @default null */
            health: number | null;
            /** @default null */
            target: string | null;
            /** @default false */
            spent: boolean;
            /** @default [] */
            badges: string[];
            /** @default false */
            faint: boolean;
            /** @default null */
            double_of: string | null;
            /** @default null */
            drift: components["schemas"]["Hex"] | null;
            /** @default null */
            altitude: number | null;
        };
        /** RecordSheet */
        RecordSheet: {
            piece: string;
            side: string;
            name: string;
            subtitle: string;
            art: string;
            health: number | null;
            fate: string;
            alerts: string[];
            blocks: (components["schemas"]["Meters"] | components["schemas"]["Track"] | components["schemas"]["Table"] | components["schemas"]["Facts"] | components["schemas"]["Diagram"])[];
            /** @default null */
            carrier: string | null;
        };
        /** Meters */
        Meters: {
            /** @enum {unknown} */
            kind: "meters";
            stats: components["schemas"]["Stat"][];
        };
        /** Stat */
        Stat: {
            label: string;
            value: number;
            full: number;
            rule: string;
        };
        /** Track */
        Track: {
            /** @enum {unknown} */
            kind: "track";
            label: string;
            marks: string[];
            crossed: number;
            legend: {
                [key: string]: string;
            };
        };
        /** Table */
        Table: {
            /** @enum {unknown} */
            kind: "table";
            headings: string[];
            rows: components["schemas"]["Row"][];
        };
        /** Row */
        Row: {
            cells: string[];
            /** @default false */
            struck: boolean;
            /** @default  */
            rule: string;
        };
        /** Facts */
        Facts: {
            /** @enum {unknown} */
            kind: "facts";
            facts: components["schemas"]["Fact"][];
        };
        /** Fact */
        Fact: {
            label: string;
            value: string;
            rule: string;
        };
        /** Diagram */
        Diagram: {
            /** @enum {unknown} */
            kind: "diagram";
            parts: components["schemas"]["Part"][];
            thresholds: string[];
            rule: string;
            /** @default  */
            note: string;
        };
        /** Part */
        Part: {
            name: string;
            /** @enum {unknown} */
            place: "aft" | "bay" | "core" | "mount";
            armour: number;
            full: number;
            thresholds: number[];
            faults: string[];
            destroyed: boolean;
        };
        /**
         * Card
         * @description A card on the table. One that lies face down has no title.
         */
        Card: {
            /** @default  */
            title: string;
            /** @default [] */
            lines: string[];
            /** @default false */
            peeked: boolean;
        };
        /** Line */
        Line: {
            kind: string;
            turn: number;
            text: string;
            rule: string;
            /** @enum {unknown} */
            tone: "bad" | "good" | "grave" | "heading" | "plain" | "quiet";
            rolls: components["schemas"]["Roll"][];
            modifiers: components["schemas"]["Modifier"][];
            cues: components["schemas"]["Cue"][];
        };
        /** Roll */
        Roll: {
            sides: number;
            face: number;
        };
        /**
         * Cue
         * @description How to act an event out on the map.
         */
        Cue: {
            /** @enum {unknown} */
            kind: "blast" | "caption" | "card" | "jump" | "move" | "pulse" | "salvo" | "shot";
            piece?: string;
            target?: string;
            path?: components["schemas"]["Pose"][];
            text?: string;
            hit?: boolean;
        };
        /**
         * Ask
         * @description An open question as its side sees it.
         */
        Ask: {
            id: string;
            side: string;
            unit: string | null;
            prompt: string;
            rule: string;
            options: components["schemas"]["Offer"][];
            barred: components["schemas"]["Barred"][];
            overlays: components["schemas"]["Overlay"][];
            plan: components["schemas"]["Plan"] | null;
            facts: components["schemas"]["Fact"][];
        };
        /** Barred */
        Barred: {
            piece: string;
            why: string;
        };
        /** Awaited */
        Awaited: {
            side: string;
            player: string;
        };
        /**
         * Order
         * @description A standing order: while it is on, a routine question answers itself.
         */
        Order: {
            id: string;
            label: string;
            description: string;
            /** @default true */
            on: boolean;
        };
        /**
         * Landmark
         * @description An answer that the battle can be rewound to.
         */
        Landmark: {
            question: string;
            turn: number;
            prompt: string;
        };
        /**
         * Proposed
         * @description A rewind. Nobody is asked anything else until it is agreed or declined.
         */
        Proposed: {
            id: string;
            by: string;
            turn: number;
            after: string;
            waiting_for: string[];
            may_vote: boolean;
        };
        /** Coaching */
        Coaching: {
            due: components["schemas"]["Advice"][];
            topics: components["schemas"]["Topic"][];
            next: string;
        };
        /**
         * Advice
         * @description A card that is due.
         */
        Advice: {
            card: number;
            topic: string;
            text: string;
            rule: string;
            is_news: boolean;
            quote: string;
            pieces: string[];
            options: string[];
        };
        /**
         * Topic
         * @description With the words and the rule of its first card, for a recap.
         */
        Topic: {
            name: string;
            is_met: boolean;
            text: string;
            rule: string;
        };
        /**
         * Cover
         * @description Sent in place of an update until someone takes the seat, if players have secrets.
         */
        Cover: {
            /** @enum {unknown} */
            type: "cover";
            name: string;
            sides: components["schemas"]["Banner"][];
            pass_to: string;
        };
        /**
         * Hint
         * @description The ace's answer, for the screen that asked, if the question is still open.
         */
        Hint: {
            /** @enum {unknown} */
            type: "hint";
            question: string;
            answer: string;
            reason: string;
            plan: components["schemas"]["Plan"] | null;
        };
        /**
         * Company
         * @description Who has a seat. Sent on connecting and when it changes, once a battle has had a guest.
         */
        Company: {
            /** @enum {unknown} */
            type: "company";
            you: string;
            people: components["schemas"]["Presence"][];
            channels: string[];
            campaign: string;
        };
        /** Presence */
        Presence: {
            id: string;
            name: string;
            /** @enum {unknown} */
            role: "player" | "referee" | "spectator";
            sides: string[];
            ships: string[] | null;
            is_here: boolean;
            stand_in: string | null;
        };
        /** Chat */
        Chat: {
            /** @enum {unknown} */
            type: "chat";
            lines: components["schemas"]["Said"][];
            is_whole: boolean;
        };
        /** Said */
        Said: {
            by: string;
            name: string;
            to: string;
            text: string;
            at: string;
        };
        /** Pinged */
        Pinged: {
            /** @enum {unknown} */
            type: "pinged";
            by: string;
            name: string;
            to: string;
            at: components["schemas"]["Hex"];
        };
        /** Interventions */
        Interventions: {
            made: number;
            piece: string;
            forms: components["schemas"]["Intervention"][];
        };
        /**
         * Intervention
         * @description A form. Its id is its own among those for one piece, or for the whole battle.
         */
        Intervention: {
            id: string;
            title: string;
            button: string;
            /** @default [] */
            blanks: (components["schemas"]["ChoiceBlank"] | components["schemas"]["PieceBlank"] | components["schemas"]["NumberBlank"] | components["schemas"]["TextBlank"] | components["schemas"]["SwitchBlank"] | components["schemas"]["HexBlank"])[];
            /** @default  */
            help: string;
        };
        /** ChoiceBlank */
        ChoiceBlank: {
            /** @enum {unknown} */
            kind: "choice";
            name: string;
            label: string;
            /** @default  */
            group: string;
            options: components["schemas"]["Possibility"][];
            value: string;
        };
        /** Possibility */
        Possibility: {
            id: string;
            label: string;
            /** @default  */
            group: string;
        };
        /**
         * PieceBlank
         * @description Those of its options that are pieces can also be picked on the map.
         */
        PieceBlank: {
            /** @enum {unknown} */
            kind: "piece";
            name: string;
            label: string;
            /** @default  */
            group: string;
            options: components["schemas"]["Possibility"][];
            value: string;
        };
        /** NumberBlank */
        NumberBlank: {
            /** @enum {unknown} */
            kind: "number";
            name: string;
            label: string;
            /** @default  */
            group: string;
            least: number;
            most: number;
            value: number;
            /** @default 1 */
            step: number;
        };
        /** TextBlank */
        TextBlank: {
            /** @enum {unknown} */
            kind: "text";
            name: string;
            label: string;
            /** @default  */
            group: string;
            /** @default 60 */
            longest: number;
            /** @default  */
            value: string;
            /** @default  */
            hint: string;
            /** @default false */
            required: boolean;
        };
        /** SwitchBlank */
        SwitchBlank: {
            /** @enum {unknown} */
            kind: "switch";
            name: string;
            label: string;
            /** @default  */
            group: string;
            /** @default false */
            value: boolean;
        };
        /**
         * HexBlank
         * @description Written as players name a hex: "column,row".
         */
        HexBlank: {
            /** @enum {unknown} */
            kind: "hex";
            name: string;
            label: string;
            /** @default  */
            group: string;
            /** @default  */
            value: string;
            /** @default  */
            radius: string;
        };
        /** NewGuest */
        NewGuest: {
            name: string;
            /** @enum {unknown} */
            role: "player" | "referee" | "spectator";
            /** @default  */
            side: string;
            /** @default [] */
            ships: string[];
        };
        /** Invitations */
        Invitations: {
            links: components["schemas"]["Invitation"][];
            sides: components["schemas"]["Vacancy"][];
        };
        /** Invitation */
        Invitation: {
            guest: components["schemas"]["Guest"];
            key: string | null;
        };
        /**
         * Guest
         * @description Someone who was invited by link, or the host as referee. Her id is her ticket's.
         */
        Guest: {
            id: string;
            name: string;
            /** @enum {unknown} */
            role: "player" | "referee" | "spectator";
            /** @default  */
            side: string;
            /** @default [] */
            ships: string[];
        };
        /**
         * Vacancy
         * @description A side that people can play.
         */
        Vacancy: {
            side: string;
            name: string;
            player: string;
            ships: {
                [key: string]: string;
            };
        };
        /** Caller */
        Caller: {
            ticket: components["schemas"]["Ticket"];
            addresses: string[];
        };
        /**
         * Ticket
         * @description Who holds a link, and where it lets her in.
         */
        Ticket: {
            id: string;
            name: string;
            /** @enum {unknown} */
            place: "battle" | "campaign" | "server" | "table";
            /** @default  */
            at: string;
            /** @default false */
            is_referee: boolean;
        };
        /** Key */
        Key: {
            key: string;
        };
        /** Campaigns */
        Campaigns: {
            kinds: components["schemas"]["CampaignKind"][];
            campaigns: components["schemas"]["CampaignListed"][];
        };
        /** CampaignKind */
        CampaignKind: {
            game: string;
            shelf: string;
            name: string;
            spends_xp: boolean;
        };
        /** CampaignListed */
        CampaignListed: {
            id: string;
            name: string;
            members: string[];
            battles: number;
            updated: string;
        };
        /** NewCampaign */
        NewCampaign: {
            name: string;
            game: string;
            shelf: string;
        };
        /** NewMember */
        NewMember: {
            name: string;
            /** @default false */
            is_referee: boolean;
        };
        /**
         * NewSortie
         * @description A member's ship is fielded by her `hull`. On her side, `players` flies only the others.
         */
        NewSortie: {
            scenario: components["schemas"]["Scenario"];
            players: {
                [key: string]: string;
            };
            /** @default false */
            host_referees: boolean;
            /** @default null */
            seed: number | null;
        };
        /** Ruled */
        Ruled: {
            ruling: components["schemas"]["Approve"] | components["schemas"]["SendBack"] | components["schemas"]["Reopen"] | components["schemas"]["GrantXp"] | components["schemas"]["Refit"];
        };
        /** Approve */
        Approve: {
            /** @enum {unknown} */
            type: "approve";
            edition: number;
            /** @default false */
            with_leave: boolean;
        };
        /** SendBack */
        SendBack: {
            /** @enum {unknown} */
            type: "send-back";
            edition: number;
            note: string;
        };
        /**
         * Reopen
         * @description The approval is withdrawn, so that she can build again from the start.
         */
        Reopen: {
            /** @enum {unknown} */
            type: "reopen";
        };
        /** GrantXp */
        GrantXp: {
            /** @enum {unknown} */
            type: "award";
            xp: number;
            after: number;
            /** @default  */
            note: string;
        };
        /** Refit */
        Refit: {
            /** @enum {unknown} */
            type: "refit";
            parts: string[];
        };
        /** CampaignView */
        CampaignView: {
            name: string;
            game: string;
            one: string;
            usual_scenario: string;
            spends_xp: boolean;
            can_rule: boolean;
            members: components["schemas"]["Comrade"][];
            battles: components["schemas"]["Engagement"][];
        };
        /** Comrade */
        Comrade: {
            id: string;
            name: string;
            is_referee: boolean;
            ship: string;
            art: components["schemas"]["Art"] | null;
            hull: string;
            dossier: components["schemas"]["Dossier"] | null;
            key: string | null;
        };
        /**
         * Dossier
         * @description What only a player and the referees may know.
         */
        Dossier: {
            /** @enum {unknown} */
            stage: "approved" | "drafting" | "returned" | "submitted" | "unstarted";
            remarks: string;
            draft_name: string;
            description: string;
            points: number | null;
            awards: components["schemas"]["Award"][];
            earned: number;
            unspent: number;
            wear: components["schemas"]["Scar"][];
            is_wreck: boolean;
            fighting: string | null;
            why_grounded: string | null;
        };
        /** Award */
        Award: {
            xp: number;
            /** @default  */
            note: string;
            /** @default  */
            battle: string;
        };
        /** Scar */
        Scar: {
            part: string;
            lost: number;
            words: string;
            /**
             * @default damage
             * @enum {unknown}
             */
            kind: "ammunition" | "damage";
        };
        /** Engagement */
        Engagement: {
            id: string;
            name: string;
            began: string;
            outcome: components["schemas"]["Outcome"] | null;
            is_deleted: boolean;
            is_mine: boolean;
            players: string[];
            /** @default false */
            is_my_turn: boolean;
            /** @default [] */
            waiting_for: string[];
        };
        /**
         * Review
         * @description A draft, set beside the design that she flies.
         */
        Review: {
            edition: number;
            name: string;
            is_first: boolean;
            alterations: components["schemas"]["Alteration"][];
            findings: components["schemas"]["Finding"][];
            budgets: components["schemas"]["Budget"][];
            sheet: components["schemas"]["RecordSheet"] | null;
        };
        /** Alteration */
        Alteration: {
            what: string;
            before: string;
            after: string;
        };
        /**
         * Finding
         * @description A fault must be mended before the design is saved. A breach makes it illegal.
         */
        Finding: {
            message: string;
            route: (string | number)[];
            rule: string;
            /** @default false */
            is_fault: boolean;
            /** @default false */
            allowed: boolean;
            /** @default [] */
            toggle: components["schemas"]["Edit"][];
        };
        /**
         * Edit
         * @description Puts a value in its place, making any table or list on the way. None takes it out.
         */
        Edit: {
            route: (string | number)[];
            /** @default null */
            value: unknown;
        };
        /**
         * Budget
         * @description Where one kind of points went.
         */
        Budget: {
            id: string;
            name: string;
            rule: string;
            items: components["schemas"]["Item"][];
            /** @default null */
            limit: number | null;
        };
        /** Item */
        Item: {
            label: string;
            amount: number;
            /** @default  */
            rule: string;
        };
        /** HostsSeat */
        HostsSeat: {
            /** @enum {unknown} */
            role: "player" | "referee";
            /** @default  */
            side: string;
        };
        /**
         * Recording
         * @description The views in it are stored, so a field that is added to one of them needs a default.
         */
        Recording: {
            view: string;
            chart: components["schemas"]["Chart"];
            moments: components["schemas"]["Moment"][];
            outcome: components["schemas"]["Outcome"] | null;
            /** @default starhex-replay */
            format: string;
            /** @default 1 */
            version: number;
        };
        /** Stock */
        Stock: {
            shelves: components["schemas"]["Shelf"][];
            warnings: string[];
        };
        /** Shelf */
        Shelf: {
            game: string;
            game_name: string;
            id: string;
            one: string;
            many: string;
            can_start: boolean;
            can_copy: boolean;
            can_fly: boolean;
            entries: components["schemas"]["Shown"][];
        };
        /** Shown */
        Shown: {
            id: string;
            name: string;
            pack: string;
            description: string;
            points: number | null;
            art: components["schemas"]["Art"] | null;
            is_own: boolean;
            is_shipped: boolean;
            illegal: boolean;
        };
        /** Opened */
        Opened: {
            work: components["schemas"]["Work"];
            one: string;
            file: string;
            is_shipped: boolean;
            /** @default [] */
            warnings: string[];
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
        /** Assessment */
        Assessment: {
            form: (components["schemas"]["TextField"] | components["schemas"]["NumberField"] | components["schemas"]["ChoiceField"] | components["schemas"]["CountField"] | components["schemas"]["NameField"] | components["schemas"]["TrackField"] | components["schemas"]["MapField"] | components["schemas"]["GroupField"])[];
            findings: components["schemas"]["Finding"][];
            /** @default [] */
            budgets: components["schemas"]["Budget"][];
            /** @default null */
            sheet: components["schemas"]["RecordSheet"] | null;
            /** @default null */
            art: components["schemas"]["Art"] | null;
            /** @default null */
            specimen: components["schemas"]["Specimen"] | null;
            /** @default false */
            can_fly: boolean;
            /** @default false */
            can_print: boolean;
            /** @default false */
            is_makeshift: boolean;
            /** @default null */
            amended: Record<string, never> | null;
        };
        /** TextField */
        TextField: {
            /** @enum {unknown} */
            kind: "text";
            /** @default null */
            most: number | null;
            /** @default false */
            long: boolean;
            /** @default  */
            default: string;
            /** @default false */
            optional: boolean;
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /** NumberField */
        NumberField: {
            /** @enum {unknown} */
            kind: "number";
            /** @default null */
            least: number | null;
            /** @default null */
            most: number | null;
            /** @default null */
            default: number | null;
            /** @default false */
            optional: boolean;
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /**
         * ChoiceField
         * @description A menu or `cards` for one of several; `ticks` and `tiles` for any; `buttons` to act.
         */
        ChoiceField: {
            /** @enum {unknown} */
            kind: "choice";
            alternatives: components["schemas"]["Alternative"][];
            /**
             * @default menu
             * @enum {unknown}
             */
            style: "buttons" | "cards" | "menu" | "ticks" | "tiles";
            /** @default  */
            prompt: string;
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /** Alternative */
        Alternative: {
            label: string;
            edits: components["schemas"]["Edit"][];
            /** @default false */
            chosen: boolean;
            /** @default  */
            note: string;
            /** @default  */
            cost: string;
            /** @default  */
            rule: string;
            /** @default  */
            group: string;
            /** @default  */
            warning: string;
            /** @default null */
            art: components["schemas"]["Art"] | null;
        };
        /** CountField */
        CountField: {
            /** @enum {unknown} */
            kind: "count";
            count: number;
            more: components["schemas"]["Edit"][];
            fewer: components["schemas"]["Edit"][];
            /** @default  */
            cost: string;
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /**
         * NameField
         * @description Adds a key of the player's own to the table at its route.
         */
        NameField: {
            /** @enum {unknown} */
            kind: "name";
            value: unknown;
            /** @default [] */
            taken: string[];
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /**
         * TrackField
         * @description Text that is a row of boxes with spaces between.
         */
        TrackField: {
            /** @enum {unknown} */
            kind: "track";
            marks: {
                [key: string]: string;
            };
            most: number;
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /** MapField */
        MapField: {
            /** @enum {unknown} */
            kind: "map";
            columns: number;
            rows: number;
            sides: string[];
            overlays: components["schemas"]["Overlay"][];
            tokens: components["schemas"]["Token"][];
            supply: components["schemas"]["Token"][];
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /**
         * Token
         * @description Something that is put on the map by writing its column and row at its route.
         */
        Token: {
            label: string;
            route: (string | number)[];
            /** @default null */
            at: components["schemas"]["Hex"] | null;
            /** @default 0 */
            facing: number;
            /** @default null */
            side: string | null;
            /** @default null */
            art: components["schemas"]["Art"] | null;
            /** @default [] */
            first: components["schemas"]["Edit"][];
            /** @default [] */
            turns: components["schemas"]["Edit"][];
            /** @default [] */
            removal: components["schemas"]["Edit"][];
            /** @default null */
            radius: components["schemas"]["NumberField"] | null;
        };
        /** GroupField */
        GroupField: {
            /** @enum {unknown} */
            kind: "group";
            fields: (components["schemas"]["TextField"] | components["schemas"]["NumberField"] | components["schemas"]["ChoiceField"] | components["schemas"]["CountField"] | components["schemas"]["NameField"] | components["schemas"]["TrackField"] | components["schemas"]["MapField"] | components["schemas"]["GroupField"])[];
            /**
             * @default plain
             * @enum {unknown}
             */
            style: "folded" | "plain" | "row" | "section";
            /** @default [] */
            removal: components["schemas"]["Edit"][];
            route: (string | number)[];
            label: string;
            /** @default  */
            note: string;
            /** @default  */
            rule: string;
        };
        /**
         * Specimen
         * @description What is shown beside the form of an entry that has no record sheet.
         */
        Specimen: {
            /** @default  */
            caption: string;
            /** @default null */
            table: components["schemas"]["Table"] | null;
            /** @default [] */
            cards: components["schemas"]["Card"][];
        };
        /** TableKind */
        TableKind: {
            id: string;
            game: string;
            shelf: string;
            many: string;
        };
        /** Pasted */
        Pasted: {
            data: string;
            /** @default The table */
            source: string;
            /** @default  */
            kind: string;
            /** @default  */
            title: string;
            /** @default {} */
            answers: {
                [key: string]: string;
            };
        };
        /** ImportPreview */
        ImportPreview: {
            kind: components["schemas"]["TableKind"];
            kinds: components["schemas"]["TableKind"][];
            tally: string;
            rows: string[][];
            problems: components["schemas"]["Problem"][];
            warnings: components["schemas"]["Problem"][];
            uncertainties: components["schemas"]["Uncertainty"][];
            needs_title: boolean;
            is_news: boolean;
        };
        /** Uncertainty */
        Uncertainty: {
            id: string;
            where: string;
            text: string;
            choices: components["schemas"]["Pick"][];
            reading: string | null;
        };
        /** MatSupplies */
        MatSupplies: {
            scenarios: components["schemas"]["Pick"][];
            decks: components["schemas"]["MatDeck"][];
            muster: components["schemas"]["Muster"];
        };
        /**
         * MatDeck
         * @description A deck, or no deck, with the sides of a table that uses it.
         */
        MatDeck: {
            id: string;
            name: string;
            sides: components["schemas"]["MatSide"][];
        };
        /** MatSide */
        MatSide: {
            id: string;
            name: string;
            hulls: string[] | null;
            most: number;
        };
        /** MatListed */
        MatListed: {
            id: string;
            name: string;
            turn: number;
            ships: number;
            updated: string;
        };
        /**
         * NewMat
         * @description A scenario, or else ships and perhaps a deck.
         */
        NewMat: {
            /** @default  */
            scenario: string;
            /** @default  */
            name: string;
            /** @default  */
            deck: string;
            /** @default [] */
            ships: components["schemas"]["MatEntrant"][];
        };
        /** MatEntrant */
        MatEntrant: {
            side: string;
            ship: string;
            /** @default  */
            name: string;
        };
        /** MatTap */
        MatTap: {
            revision: number;
            tap: components["schemas"]["MatPress"] | components["schemas"]["MatHit"] | components["schemas"]["MatMark"] | components["schemas"]["MatRename"] | components["schemas"]["MatJoin"] | components["schemas"]["MatUndo"];
        };
        /** MatPress */
        MatPress: {
            /** @enum {unknown} */
            do: "press";
            key: string;
        };
        /** MatHit */
        MatHit: {
            /** @enum {unknown} */
            do: "hit";
            ship: string;
            points: number;
            harm: string;
            aspect: string;
        };
        /**
         * MatMark
         * @description Cross boxes off, or put them back, until just so many are crossed.
         */
        MatMark: {
            /** @enum {unknown} */
            do: "mark";
            ship: string;
            track: number;
            crossed: number;
        };
        /** MatRename */
        MatRename: {
            /** @enum {unknown} */
            do: "rename";
            ship: string;
            name: string;
        };
        /** MatJoin */
        MatJoin: {
            /** @enum {unknown} */
            do: "join";
            side: string;
            ship: string;
        };
        /** MatUndo */
        MatUndo: {
            /** @enum {unknown} */
            do: "undo";
        };
        /** MatView */
        MatView: {
            revision: number;
            name: string;
            turn: number;
            sides: components["schemas"]["MatSide"][];
            ships: components["schemas"]["MatShip"][];
            harms: components["schemas"]["MatHarm"][];
            cards: components["schemas"]["MatCards"] | null;
            initiative: components["schemas"]["MatRow"] | null;
            flip: components["schemas"]["MatKey"] | null;
            end_turn: components["schemas"]["MatKey"] | null;
            question: components["schemas"]["MatQuestion"] | null;
            verdict: string;
            log: components["schemas"]["Line"][];
            news: number;
            can_undo: boolean;
        };
        /** MatShip */
        MatShip: {
            sheet: components["schemas"]["RecordSheet"];
            art: components["schemas"]["Art"];
            glance: string;
            aspects: components["schemas"]["Pick"][];
            stores: components["schemas"]["MatRow"][];
            corrections: components["schemas"]["MatRow"][];
            fates: components["schemas"]["MatKey"][];
            card: string;
            flip: components["schemas"]["MatKey"] | null;
        };
        /**
         * MatRow
         * @description A weapon or a store, with the buttons that use it.
         */
        MatRow: {
            label: string;
            /** @default  */
            note: string;
            /** @default null */
            value: number | null;
            /** @default null */
            full: number | null;
            /** @default [] */
            keys: components["schemas"]["MatKey"][];
            /** @default  */
            rule: string;
        };
        /**
         * MatKey
         * @description A button. One with no id cannot be pressed just now.
         */
        MatKey: {
            id: string;
            label: string;
            /** @default  */
            group: string;
        };
        /** MatHarm */
        MatHarm: {
            id: string;
            name: string;
            rolled: boolean;
        };
        /** MatCards */
        MatCards: {
            played: components["schemas"]["MatCard"][];
            face_down: number;
            prompt: string;
            rule: string;
            tally: string[];
        };
        /** MatCard */
        MatCard: {
            ship: string;
            heading: string;
            title: string;
            instructions: components["schemas"]["MatInstruction"][];
            keys: components["schemas"]["MatKey"][];
        };
        /** MatInstruction */
        MatInstruction: {
            text: string;
            notes: string[];
            rule: string;
            /** @default [] */
            rows: components["schemas"]["MatRow"][];
        };
        /** MatQuestion */
        MatQuestion: {
            ship: string;
            prompt: string;
            note: string;
            rule: string;
            keys: components["schemas"]["MatKey"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Home = components['schemas']['Home'];
export type Pick = components['schemas']['Pick'];
export type Offered = components['schemas']['Offered'];
export type Scenario = components['schemas']['Scenario'];
export type Side = components['schemas']['Side'];
export type Entrant = components['schemas']['Entrant'];
export type Feature = components['schemas']['Feature'];
export type Lesson = components['schemas']['Lesson'];
export type Tip = components['schemas']['Tip'];
export type Muster = components['schemas']['Muster'];
export type Force = components['schemas']['Force'];
export type Enlisted = components['schemas']['Enlisted'];
export type Seat = components['schemas']['Seat'];
export type Hull = components['schemas']['Hull'];
export type Art = components['schemas']['Art'];
export type Switch = components['schemas']['Switch'];
export type Problem = components['schemas']['Problem'];
export type Listed = components['schemas']['Listed'];
export type Outcome = components['schemas']['Outcome'];
export type NewBattle = components['schemas']['NewBattle'];
export type Created = components['schemas']['Created'];
export type PlanRequest = components['schemas']['PlanRequest'];
export type Plan = components['schemas']['Plan'];
export type Pose = components['schemas']['Pose'];
export type Hex = components['schemas']['Hex'];
export type Offer = components['schemas']['Offer'];
export type Preview = components['schemas']['Preview'];
export type Modifier = components['schemas']['Modifier'];
export type Likelihood = components['schemas']['Likelihood'];
export type Overlay = components['schemas']['Overlay'];
export type Waypoint = components['schemas']['Waypoint'];
export type Layer = components['schemas']['Layer'];
export type Rulebook = components['schemas']['Rulebook'];
export type Rule = components['schemas']['Rule'];
export type Found = components['schemas']['Found'];
export type Refusal = components['schemas']['Refusal'];
export type Deleted = components['schemas']['Deleted'];
export type Text = components['schemas']['Text'];
export type Answer = components['schemas']['Answer'];
export type SetOrder = components['schemas']['SetOrder'];
export type Undo = components['schemas']['Undo'];
export type ProposeRewind = components['schemas']['ProposeRewind'];
export type Vote = components['schemas']['Vote'];
export type HandOver = components['schemas']['HandOver'];
export type StandIn = components['schemas']['StandIn'];
export type RunSide = components['schemas']['RunSide'];
export type CarryOn = components['schemas']['CarryOn'];
export type Intervene = components['schemas']['Intervene'];
export type TakeSeat = components['schemas']['TakeSeat'];
export type AskHint = components['schemas']['AskHint'];
export type Say = components['schemas']['Say'];
export type Ping = components['schemas']['Ping'];
export type Update = components['schemas']['Update'];
export type Chart = components['schemas']['Chart'];
export type Banner = components['schemas']['Banner'];
export type Thinking = components['schemas']['Thinking'];
export type Moment = components['schemas']['Moment'];
export type Scene = components['schemas']['Scene'];
export type Piece = components['schemas']['Piece'];
export type RecordSheet = components['schemas']['RecordSheet'];
export type Meters = components['schemas']['Meters'];
export type Stat = components['schemas']['Stat'];
export type Track = components['schemas']['Track'];
export type Table = components['schemas']['Table'];
export type Row = components['schemas']['Row'];
export type Facts = components['schemas']['Facts'];
export type Fact = components['schemas']['Fact'];
export type Diagram = components['schemas']['Diagram'];
export type Part = components['schemas']['Part'];
export type Card = components['schemas']['Card'];
export type Line = components['schemas']['Line'];
export type Roll = components['schemas']['Roll'];
export type Cue = components['schemas']['Cue'];
export type Ask = components['schemas']['Ask'];
export type Barred = components['schemas']['Barred'];
export type Awaited = components['schemas']['Awaited'];
export type Order = components['schemas']['Order'];
export type Landmark = components['schemas']['Landmark'];
export type Proposed = components['schemas']['Proposed'];
export type Coaching = components['schemas']['Coaching'];
export type Advice = components['schemas']['Advice'];
export type Topic = components['schemas']['Topic'];
export type Cover = components['schemas']['Cover'];
export type Hint = components['schemas']['Hint'];
export type Company = components['schemas']['Company'];
export type Presence = components['schemas']['Presence'];
export type Chat = components['schemas']['Chat'];
export type Said = components['schemas']['Said'];
export type Pinged = components['schemas']['Pinged'];
export type Interventions = components['schemas']['Interventions'];
export type Intervention = components['schemas']['Intervention'];
export type ChoiceBlank = components['schemas']['ChoiceBlank'];
export type Possibility = components['schemas']['Possibility'];
export type PieceBlank = components['schemas']['PieceBlank'];
export type NumberBlank = components['schemas']['NumberBlank'];
export type TextBlank = components['schemas']['TextBlank'];
export type SwitchBlank = components['schemas']['SwitchBlank'];
export type HexBlank = components['schemas']['HexBlank'];
export type NewGuest = components['schemas']['NewGuest'];
export type Invitations = components['schemas']['Invitations'];
export type Invitation = components['schemas']['Invitation'];
export type Guest = components['schemas']['Guest'];
export type Vacancy = components['schemas']['Vacancy'];
export type Caller = components['schemas']['Caller'];
export type Ticket = components['schemas']['Ticket'];
export type Key = components['schemas']['Key'];
export type Campaigns = components['schemas']['Campaigns'];
export type CampaignKind = components['schemas']['CampaignKind'];
export type CampaignListed = components['schemas']['CampaignListed'];
export type NewCampaign = components['schemas']['NewCampaign'];
export type NewMember = components['schemas']['NewMember'];
export type NewSortie = components['schemas']['NewSortie'];
export type Ruled = components['schemas']['Ruled'];
export type Approve = components['schemas']['Approve'];
export type SendBack = components['schemas']['SendBack'];
export type Reopen = components['schemas']['Reopen'];
export type GrantXp = components['schemas']['GrantXp'];
export type Refit = components['schemas']['Refit'];
export type CampaignView = components['schemas']['CampaignView'];
export type Comrade = components['schemas']['Comrade'];
export type Dossier = components['schemas']['Dossier'];
export type Award = components['schemas']['Award'];
export type Scar = components['schemas']['Scar'];
export type Engagement = components['schemas']['Engagement'];
export type Review = components['schemas']['Review'];
export type Alteration = components['schemas']['Alteration'];
export type Finding = components['schemas']['Finding'];
export type Edit = components['schemas']['Edit'];
export type Budget = components['schemas']['Budget'];
export type Item = components['schemas']['Item'];
export type HostsSeat = components['schemas']['HostsSeat'];
export type Recording = components['schemas']['Recording'];
export type Stock = components['schemas']['Stock'];
export type Shelf = components['schemas']['Shelf'];
export type Shown = components['schemas']['Shown'];
export type Opened = components['schemas']['Opened'];
export type Work = components['schemas']['Work'];
export type Assessment = components['schemas']['Assessment'];
export type TextField = components['schemas']['TextField'];
export type NumberField = components['schemas']['NumberField'];
export type ChoiceField = components['schemas']['ChoiceField'];
export type Alternative = components['schemas']['Alternative'];
export type CountField = components['schemas']['CountField'];
export type NameField = components['schemas']['NameField'];
export type TrackField = components['schemas']['TrackField'];
export type MapField = components['schemas']['MapField'];
export type Token = components['schemas']['Token'];
export type GroupField = components['schemas']['GroupField'];
export type Specimen = components['schemas']['Specimen'];
export type TableKind = components['schemas']['TableKind'];
export type Pasted = components['schemas']['Pasted'];
export type ImportPreview = components['schemas']['ImportPreview'];
export type Uncertainty = components['schemas']['Uncertainty'];
export type MatSupplies = components['schemas']['MatSupplies'];
export type MatDeck = components['schemas']['MatDeck'];
export type MatSide = components['schemas']['MatSide'];
export type MatListed = components['schemas']['MatListed'];
export type NewMat = components['schemas']['NewMat'];
export type MatEntrant = components['schemas']['MatEntrant'];
export type MatTap = components['schemas']['MatTap'];
export type MatPress = components['schemas']['MatPress'];
export type MatHit = components['schemas']['MatHit'];
export type MatMark = components['schemas']['MatMark'];
export type MatRename = components['schemas']['MatRename'];
export type MatJoin = components['schemas']['MatJoin'];
export type MatUndo = components['schemas']['MatUndo'];
export type MatView = components['schemas']['MatView'];
export type MatShip = components['schemas']['MatShip'];
export type MatRow = components['schemas']['MatRow'];
export type MatKey = components['schemas']['MatKey'];
export type MatHarm = components['schemas']['MatHarm'];
export type MatCards = components['schemas']['MatCards'];
export type MatCard = components['schemas']['MatCard'];
export type MatInstruction = components['schemas']['MatInstruction'];
export type MatQuestion = components['schemas']['MatQuestion'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
