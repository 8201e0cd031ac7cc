import { serveTask } from "../base/mod.ts";
import { extractTask } from "./extract_batch.ts";

serveTask(extractTask);
