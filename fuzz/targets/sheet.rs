#![cfg_attr(fuzzing, no_main)]

outflank_fuzz::target!(sheet);
