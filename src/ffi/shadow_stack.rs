//! Marks the object as fit for the shadow stack of Intel's CET.
//!
//! A linker keeps a program's marking only if every object has it. Every call here returns to its
//! caller, which is all that a shadow stack asks. The other half of CET, branch tracking, needs
//! instructions that stable Rust does not emit, so it is not claimed.

core::arch::global_asm!(
    ".pushsection .note.gnu.property, \"a\", @note",
    ".balign {word}",
    ".long 4, 8 + {word}, 5", // The sizes of the name and the property, and NT_GNU_PROPERTY_TYPE_0.
    ".asciz \"GNU\"",
    ".long 0xc0000002, 4, 2", // GNU_PROPERTY_X86_FEATURE_1_AND, its size, and the flag SHSTK.
    ".balign {word}",
    ".popsection",
    word = const size_of::<usize>(),
);
