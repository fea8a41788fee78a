//! Takes out of the wasm what the linker cannot see to be dead.

use walrus::{FunctionKind, Module};

/// Every view carries a pointer to its own copy of Leptos's asynchronous hydration, which only
/// `hydrate_lazy` would call. The copies are a tenth of the code.
const ASYNC_HYDRATION: &str = "tachys::view::any_view::IntoAny>::into_any::hydrate_async";

/// Answers with the number of copies that it found.
pub fn prune(wasm: &mut Module) -> usize {
    let mut copies = 0;
    for function in wasm.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && function.name.as_deref().is_some_and(is_async_hydration)
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
            copies += 1;
        }
    }
    walrus::passes::gc::run(wasm);
    copies
}

/// Under either of Rust's manglings. The newer one also names it among other functions' type arguments.
fn is_async_hydration(symbol: &str) -> bool {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    ["<T as ", "<_ as "]
        .iter()
        .filter_map(|start| name.strip_prefix(start))
        .any(|path| path.starts_with(ASYNC_HYDRATION))
}
