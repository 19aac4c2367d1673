const RELEASE = { name: "", files: [""] };
