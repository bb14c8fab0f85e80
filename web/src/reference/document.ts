/** As much of OpenAPI as the server's own document uses. */

export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema | false;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  contentEncoding?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export type Content = Record<string, { schema?: Schema }>;

export interface Described {
  summary: string;
  description: string;
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
}

export interface Operation extends Described {
  tags: [string];
  "x-open-to": "host" | "guests" | "anyone";
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface Socket extends Described {
  hears: Schema;
  says: Schema;
}

export interface Document {
  info: { version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
  "x-sockets": Record<string, Socket>;
  components: {
    securitySchemes: { link: { description: string } };
    schemas: Record<string, Schema>;
  };
}
