use gisel_check::{Validation, Validator};
use gisel_legalizer::mir::{Annotations, Function, Module, Role, Shape};

const KERNELS: &str = include_str!("../../data/kernels.mir");

#[test]
fn metadata_attributes_and_work_group_sizes_read_alike() {
    let module = Module::parse(KERNELS).unwrap();
    let of = |name: &str| module.ir_module().unwrap().function(name).unwrap().annotations().clone();
    let old = Annotations::kernel()
        .with_max_threads(Shape::new(16, 1, 4))
        .with_cluster_shape(Shape::new(1, 2, 1))
        .with_parameter_align(0, 8);
    assert_eq!(of("old"), old.with_parameter_role(1, Role::GridConstant).with_parameter_role(2, Role::ReadOnlyImage));
    let new = Annotations::kernel()
        .with_required_threads(Shape::new(64, 1, 1))
        .with_max_registers(32)
        .with_parameter_align(0, 16);
    assert_eq!(of("new"), new.with_parameter_role(1, Role::GridConstant));
    assert_eq!(
        of("amd"),
        Annotations::kernel().with_max_threads(Shape::new(256, 1, 1)).with_required_threads(Shape::new(64, 3, 1))
    );
    assert_eq!([of("old").largest_thread_id(1), of("amd").largest_thread_id(1)], [Some(63), Some(2)]);
    assert_eq!(module.ir_module().unwrap().global_roles(), [("picture".to_owned(), Role::Texture)]);
}

#[test]
fn a_malformed_node_is_an_error_with_its_line() {
    for (good, bad, line) in [
        (", i32 65544}", "}", 9),
        ("i32 65544", "i32 65539", 9),
        ("!\"rdoimage\"", "i32 0", 10),
        ("\"texture\", i32 1", "\"texture\", i32 2", 11),
        ("!2, !5", "!9", 8),
    ] {
        assert_eq!(Module::parse(&KERNELS.replace(good, bad)).unwrap_err().position().0, line, "{bad}");
    }
}

#[test]
fn a_backend_sets_annotations_with_no_text_and_rules_read_them() {
    let (mut function, annotations) = (
        Function::new("k", Default::default()),
        Annotations::kernel().with_min_blocks(2).with_parameter_role(3, Role::Sampler),
    );
    function.declaration_mut().annotate(&annotations);
    let copy = Function::from_bytes(&function.to_bytes(), function.target_info()).unwrap();
    assert_eq!(copy.declaration().annotations(), &annotations);
    let mut legalizer = crate::toy_legalizer(&crate::toy_with(r#"def Kernel : Attribute<"nvvm.kernel">;"#));
    assert!(legalizer.config_for(&copy).unwrap().has("nvvm.kernel") && !legalizer.config().has("nvvm.kernel"));
}

#[test]
fn nvptx_bounds_thread_ids_and_aligns_parameters() {
    let mut legalizer = crate::legalizer("-mtriple=nvptx64 -mcpu=sm_80");
    let before =
        Module::parse_with(KERNELS, legalizer.config().target_info()).unwrap().function("new").unwrap().clone();
    let mut after = before.clone();
    legalizer.legalize(&mut after).unwrap();
    let text = after.to_string();
    assert!(
        text.contains(", 6\n")
            && !text.contains("tid.y")
            && text.contains("(load (s64), align 16")
            && text.matches("(load (s8)").count() == 2,
        "{text}"
    );
    assert!(matches!(
        Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after),
        Validation::Equal(_)
    ));
}

#[test]
fn rules_test_the_numbers_of_annotations() {
    let rules = r#"def Few : Annotation<"max_threads<=64 required_threads<33">; def G_ABS : Rules { legal if Few; }"#;
    let mut legalizer = crate::toy_legalizer(&crate::toy_with(rules));
    let mut is_kept = |annotations: Annotations| {
        let mut function = crate::parsed(&legalizer, "%x:_(s16) = COPY $r0\n%y:_(s16) = G_ABS %x\n$r0 = COPY %y");
        function.declaration_mut().annotate(&annotations);
        legalizer.legalize(&mut function).unwrap();
        function.to_string().contains("G_ABS")
    };
    assert!(is_kept(Annotations::kernel().with_max_threads(Shape::new(16, 1, 4))));
    assert!(is_kept(Annotations::kernel().with_required_threads(Shape::new(32, 1, 1))));
    assert!(!is_kept(Annotations::kernel().with_max_threads(Shape::new(13, 5, 1))));
    assert!(!is_kept(Annotations::kernel()));
    for (test, words) in [("threads<4", "names no annotation"), ("min_blocks=>4", "is not a bound")] {
        let errors = gisel_legalizer::rules::compile_text("x.td", &format!("def X : Annotation<{test:?}>;"));
        assert!(errors.unwrap_err().to_string().contains(words));
    }
}
