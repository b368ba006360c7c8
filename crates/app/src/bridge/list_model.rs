//! A list model for any kind of row. It tells QML of only the rows that have changed.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt::casting::Upcast;
use cxx_qt_lib::{
    QByteArray, QHash, QHashPair_i32_QByteArray, QModelIndex, QObjectMutPtr, QString, QVariant, QVector,
};

use super::object;
use super::roles::{Cell, Table};
pub use qobject::ListModel;

/// `Qt::UserRole`.
const FIRST_ROLE: i32 = 256;

#[cxx_qt::bridge]
pub mod qobject {
    unsafe extern "C++Qt" {
        include!(<QtCore/QAbstractListModel>);
        #[qobject]
        type QAbstractListModel;
    }

    unsafe extern "C++" {
        include!("cxx-qt-lib/qhash.h");
        type QHash_i32_QByteArray = cxx_qt_lib::QHash<cxx_qt_lib::QHashPair_i32_QByteArray>;
        include!("cxx-qt-lib/qmodelindex.h");
        type QModelIndex = cxx_qt_lib::QModelIndex;
        include!("cxx-qt-lib/qvariant.h");
        type QVariant = cxx_qt_lib::QVariant;
        include!("cxx-qt-lib/qvector.h");
        type QVector_i32 = cxx_qt_lib::QVector<i32>;
    }

    #[namespace = "rust::cxxqtlib1"]
    unsafe extern "C++" {
        include!("cxx-qt-lib/common.h");
        #[rust_name = "new_list_model"]
        fn new_ptr() -> *mut ListModel;
    }

    #[auto_cxx_name]
    unsafe extern "RustQt" {
        #[qobject]
        #[base = QAbstractListModel]
        #[qml_element = "RowModel"]
        #[qml_uncreatable]
        #[qproperty(i32, count, READ, NOTIFY = count_changed)]
        type ListModel = super::ListModelRust;

        #[qsignal]
        fn count_changed(self: Pin<&mut ListModel>);
        #[inherit]
        #[qsignal]
        fn data_changed(
            self: Pin<&mut ListModel>,
            first: &QModelIndex,
            last: &QModelIndex,
            roles: &QVector_i32,
        );

        #[inherit]
        fn index(self: &ListModel, row: i32, column: i32, parent: &QModelIndex) -> QModelIndex;
        #[inherit]
        fn begin_insert_rows(self: Pin<&mut ListModel>, parent: &QModelIndex, first: i32, last: i32);
        #[inherit]
        fn end_insert_rows(self: Pin<&mut ListModel>);
        #[inherit]
        fn begin_remove_rows(self: Pin<&mut ListModel>, parent: &QModelIndex, first: i32, last: i32);
        #[inherit]
        fn end_remove_rows(self: Pin<&mut ListModel>);

        #[cxx_override]
        fn data(self: &ListModel, index: &QModelIndex, role: i32) -> QVariant;
        #[cxx_override]
        fn role_names(self: &ListModel) -> QHash_i32_QByteArray;
        #[cxx_override]
        fn row_count(self: &ListModel, parent: &QModelIndex) -> i32;
    }
}

#[derive(Default)]
pub struct ListModelRust {
    count: i32,
    table: Table,
    /// The models of the cells that are lists, by row and role. They are kept for the rows that come later.
    nested: Vec<Vec<*mut ListModel>>,
}

/// Puts a table in the model that a property holds.
pub fn show(model: &mut *mut ListModel, table: Table) {
    object(model, qobject::new_list_model).show(table);
}

impl ListModel {
    fn show(mut self: Pin<&mut Self>, table: Table) {
        if self.table == table {
            return;
        }
        let (root, before, after) = (QModelIndex::default(), self.count, table.rows.len() as i32);
        if after < before {
            self.as_mut().begin_remove_rows(&root, after, before - 1);
            self.as_mut().rust_mut().count = after;
            self.as_mut().end_remove_rows();
        }
        self.as_mut().show_nested(&table);
        let pairs = self.table.rows.iter().zip(&table.rows);
        let changed: Vec<i32> =
            (0..).zip(pairs).filter(|(_, (old, new))| old != new).map(|(row, _)| row).collect();
        self.as_mut().rust_mut().table = table;
        for row in changed {
            let index = self.index(row, 0, &root);
            self.as_mut().data_changed(&index, &index, &QVector::default());
        }
        if after > before {
            self.as_mut().begin_insert_rows(&root, before, after - 1);
            self.as_mut().rust_mut().count = after;
            self.as_mut().end_insert_rows();
        }
        if after != before {
            self.count_changed();
        }
    }

    fn show_nested(mut self: Pin<&mut Self>, table: &Table) {
        for (row, cells) in table.rows.iter().enumerate() {
            if row == self.nested.len() {
                self.as_mut().rust_mut().nested.push(vec![std::ptr::null_mut(); cells.len()]);
            }
            for (role, cell) in cells.iter().enumerate() {
                if let Cell::List(inner) = cell {
                    let mut model = self.nested[row][role];
                    show(&mut model, inner.clone());
                    self.as_mut().rust_mut().nested[row][role] = model;
                }
            }
        }
    }

    fn data(&self, index: &QModelIndex, role: i32) -> QVariant {
        let (row, role) = (index.row() as usize, (role - FIRST_ROLE) as usize);
        match self.table.rows.get(row).and_then(|cells| cells.get(role)) {
            Some(Cell::Text(text)) => QVariant::from(&QString::from(text)),
            Some(Cell::Number(number)) => QVariant::from(number),
            Some(Cell::Flag(flag)) => QVariant::from(flag),
            Some(Cell::List(_)) => {
                let mut model = self.nested[row][role];
                let model: Pin<&mut qobject::QAbstractListModel> =
                    object(&mut model, qobject::new_list_model).upcast_pin();
                let model: Pin<&mut cxx_qt::QObject> = model.upcast_pin();
                // SAFETY: the model is never moved or deleted.
                QVariant::from(&unsafe { QObjectMutPtr::from_raw(model.get_unchecked_mut()) })
            }
            None => QVariant::default(),
        }
    }

    fn role_names(&self) -> QHash<QHashPair_i32_QByteArray> {
        let mut names = QHash::default();
        for (role, name) in (FIRST_ROLE..).zip(self.table.roles) {
            names.insert(role, QByteArray::from(*name));
        }
        names
    }

    fn row_count(&self, _: &QModelIndex) -> i32 {
        self.count
    }
}
