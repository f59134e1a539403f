/* Linux maps a program in pieces of 64 KiB or more, so the memory of a small query depends on how
 * scattered its code is. This puts that code together. The patterns match mangled names; one that
 * goes stale costs memory and nothing else, and the `classic` benchmark shows it. */
SECTIONS {
    .text.startup : {
        *crt1.o(.text) *crtbegin*.o(.text)
        *(.text.*7latpath5sizes* .text.*8Exporter* .text.*7Targets* .text.*itoa* .text.*Searcher*)
        *(.text.main .text.*7latpath4main* .text.*4args5parse5parse* .text.*8shortcut*)
        *(.text.*8commands3run* .text.*8commands4pawn* .text.*8commands6rabbit* .text.*4pawn4pawn*)
        *(.text.*5p100212answer_query* .text.*p1002*6answer* .text.*hdu2067*6answer*)
        *(.text.*Problem*5title* .text.*Problem*7modulus* .text.*check_takes_modulus*)
        *(.text.*7latpath5input* .text.*7latpath6digits* .text.*7latpath6number*)
        *(.text.*7latpath6output* .text.*7Counter3new* .text.*7Counter5exact*)
        *(.text.*drop_in_place*latpath..args* .text.*drop_in_place*latpath..output*)
        *(.text.*drop_in_place*latpath..counter* .text.*drop_in_place*latpath..input*)
        *(.text.*rust_alloc .text.*raw_vec* .text.*memchr* .text.*9from_utf8*)
        *(.text.*Components* .text.*IndexRange* .text.*drop_in_place*latpath..export*)
        *(.text.*GenericShunt* .text.*begin_short_backtrace* .text.*stack_overflow* .text.*3sys4args*)
    }
} INSERT AFTER .text;
