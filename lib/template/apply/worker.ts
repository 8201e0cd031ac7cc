import { serveTask } from "../../base/mod.ts";
import { applyTask } from "./apply_batch.ts";

serveTask(applyTask);
