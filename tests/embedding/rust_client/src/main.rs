unsafe extern "C" {
    fn puzzles_rps_score(text: *const u8, len: usize, scores: &mut [u64; 3], error: *mut ()) -> i32;
}

fn main() {
    let (guide, mut scores, no_error) = ("A Y\nB X\nC Z\n", [0; 3], std::ptr::null_mut());
    assert_eq!(unsafe { puzzles_rps_score(guide.as_ptr(), guide.len(), &mut scores, no_error) }, 0);
    println!("{} {}", scores[1], scores[2]);
}
